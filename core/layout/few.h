// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QVarLengthArray>

namespace rigwright {

/// A list that needs no allocation for a rig of ordinary size.
template <class T, qsizetype Size = 16> struct Few : QVarLengthArray<T, Size> {
    using QVarLengthArray<T, Size>::QVarLengthArray;

    Few() = default;
    Few(const Few&) = default;
    Few(Few&&) noexcept = default;
    /// Assignment always copies: in Qt 6.4, moving one long array into another leaks the buffer of the second.
    Few& operator=(const Few&) = default;
};

} // namespace rigwright
