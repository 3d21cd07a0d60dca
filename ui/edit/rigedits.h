// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/document/workspace.h"

namespace rigwright::ui {

// Edits to a rig as a whole, for the menus and the views alike. None blocks its caller.

void arrange(RigDocument& document, QWidget* parent);
/// Adds the missing parts, or tells the user why it cannot.
void complete(RigDocument& document, QWidget* parent);
void askPowerLimit(RigDocument& document, const std::vector<ItemId>& cards, QWidget* parent);
/// The same for every card. The rig must have one.
void askAllLimits(RigDocument& document, QWidget* parent);
void askCluster(RigDocument& document, QWidget* parent);
void askName(RigDocument& document, QWidget* parent);

// Of the current rig. The workspace notes the choice.
void askSite(Workspace& workspace, QWidget* parent);
void askWorkload(Workspace& workspace, QWidget* parent);
void chooseWorkload(Workspace& workspace, const Workload& workload);

} // namespace rigwright::ui
