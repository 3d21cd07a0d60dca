// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/document/workspace.h"

class QDoubleSpinBox;

namespace rigwright::ui {

/// Asks where the rig will stand, and notes that as the user's choice. A new country leads on to its currency.
void askForSite(Workspace& workspace, const Site& site, QWidget* parent,
                const std::function<void(const Site&)>& use = {});

/// For a level of use, in percent.
QDoubleSpinBox* makeUseBox();

/// "2× 120 V 15 A".
QString describeCircuits(const Site& site);

/// "120 V 15 A · $0.175/kWh · 15 % use".
QString describe(const Site& site, const Exchange& exchange);

} // namespace rigwright::ui
