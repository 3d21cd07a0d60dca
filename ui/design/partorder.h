// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/prices.h"

#include <functional>

namespace rigwright::ui {

/// A way to sort the parts of the browser.
struct PartOrder {
    QString name;      ///< "VRAM".
    QString direction; ///< ", most first".
    /// Equal parts keep their order. Those without a price in the user's currency, or without the figure, come last.
    std::function<void(std::vector<PartRef>&, const PriceBook&)> sort;
};

/// By name, by price, and by the figures that matter for that kind.
std::vector<PartOrder> ordersFor(Kind kind);

} // namespace rigwright::ui
