// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/rules/report.h"

#include <QColor>
#include <QFont>
#include <QPalette>

namespace rigwright::ui {

enum class Scheme { System, Light, Dark };
inline constexpr auto schemes = spell<Scheme>(u"system", u"light", u"dark");

/// Sets the application's style, font and palette.
void applyScheme(Scheme scheme);

/// The colours that widgets paint with. They follow the palette.
struct Theme {
    QColor background; ///< Behind panels.
    QColor panel;
    QColor border;
    QColor text;
    QColor faint; ///< Secondary text.
    QColor accent;
    QColor good;
    QColor warning;
    QColor error;

    bool isDark() const { return panel.lightness() < 128; }

    /// A colour thinned with the panel's, for fills behind text.
    QColor tint(const QColor& colour, double strength = 0.12) const;
    QColor of(Severity severity) const;
    QColor of(Verdict verdict) const;
    QColor of(Heat heat) const;
};

const Theme& lightTheme();
const Theme& darkTheme();
const Theme& themeOf(const QPalette& palette);

/// A sign for each level, so that meaning never rests on colour alone.
QString signOf(Severity severity);
QString signOf(Verdict verdict);

/// The application's font, `factor` times as large. It is not shaped: that would take a fifth of an edit's time, and
/// bring in other forms of "-", "+" and "×" beside digits, which in a PDF have no character to find.
QFont scaledFont(double factor, QFont::Weight weight = QFont::Normal);

/// For QImage::save. The default compression takes longer than all the drawing, and saves little.
inline constexpr int pngQuality = 70;

/// Plain text as a tooltip that wraps and is never read as HTML.
QString toolTipOf(const QString& text);

} // namespace rigwright::ui
