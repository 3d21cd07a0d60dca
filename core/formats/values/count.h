// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/catalog/catalog.h"

namespace rigwright {

/// A name, parted from its count.
struct CountedName {
    QString name;
    std::optional<int> count;
    QString doubt; ///< What to tell the user, where the text can fairly be read another way.
};

/// Finds a count such as "4x", "x2", "(2)", "2 pcs" or "a pair of". Whether a number is one, or a model, a chipset or a
/// link's width, is decided by what the catalog knows of that kind. A failure is a plain count that is out of range.
Result<CountedName> readCount(const QString& text, Kind kind, const Catalog& catalog);

/// The same where the kind is not known, for what can be nothing but a count.
Result<CountedName> readPlainCount(const QString& text);

QString withoutPlainCount(const QString& text);

/// Without whatever looks most like a count, though it may be none.
QString withoutLikelyCount(const QString& text);

/// A quantity cell: "2", "2.0", "x2", "2 pcs", "1+". Zero is allowed.
Result<int> readQuantity(const QString& cell);

} // namespace rigwright
