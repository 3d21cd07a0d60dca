// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

namespace rigwright::ui {

/// Hands freed memory back to the system once the work has paused. glibc would keep all that a search once needed.
void returnFreedMemorySoon();

} // namespace rigwright::ui
