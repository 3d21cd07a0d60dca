// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/common/viewpoint.h"

#include <QSizeF>

// How the mouse and the keys move the viewpoint of a look that is to scale.
namespace rigwright::ui {

/// Turns the Angle look. It pans the others, and that one too if `pans`, as far as they are zoomed in.
Viewpoint dragged(Viewpoint viewpoint, QPointF pixels, QSizeF picture, bool lies, bool pans);

/// What is at `point` stays there.
Viewpoint zoomed(Viewpoint viewpoint, double steps, QPointF point, QSizeF picture);

/// Empty if the key does not steer that look.
std::optional<Viewpoint> steered(const Viewpoint& viewpoint, int key, QSizeF picture, bool lies);

/// Neither turned nor zoomed.
Viewpoint straightened(const Viewpoint& viewpoint);

} // namespace rigwright::ui
