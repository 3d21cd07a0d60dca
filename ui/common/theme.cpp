// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/theme.h"

#include "ui/common/plainstyle.h"

#include <QApplication>

namespace rigwright::ui {
namespace {

QPalette paletteOf(const Theme& theme)
{
    QPalette palette(theme.panel, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.tint(theme.text, 0.45));
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.background);
    palette.setColor(QPalette::ToolTipBase, theme.panel);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, theme.panel);
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.border);
    palette.setColor(QPalette::Dark, theme.border);
    return palette;
}

} // namespace

const Theme& lightTheme()
{
    static const Theme theme{QColor(0xf3f5f8), QColor(0xffffff), QColor(0xd9dee6), QColor(0x1c2330), QColor(0x606b7e),
                             QColor(0x2160e6), QColor(0x0f7d52), QColor(0xb06400), QColor(0xd02a1e)};
    return theme;
}

const Theme& darkTheme()
{
    static const Theme theme{QColor(0x14171c), QColor(0x1d2128), QColor(0x373e4a), QColor(0xe6e9ef), QColor(0x9aa4b5),
                             QColor(0x6ea0ff), QColor(0x45c58f), QColor(0xf0aa3c), QColor(0xff7468)};
    return theme;
}

const Theme& themeOf(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < 128 ? darkTheme() : lightTheme();
}

void applyScheme(Scheme scheme)
{
    static const QPalette system = QApplication::palette();
    if (!dynamic_cast<PlainStyle*>(QApplication::style()))
        QApplication::setStyle(new PlainStyle);
    QFont font = QApplication::font();
    font.setFamily(u"Inter"_s);
    font.setPointSizeF(std::max(font.pointSizeF(), 9.5));
    QApplication::setFont(font);
    QApplication::setPalette(paletteOf(scheme == Scheme::System ? themeOf(system)
                                       : scheme == Scheme::Dark ? darkTheme()
                                                                : lightTheme()));
}

QColor Theme::tint(const QColor& colour, double strength) const
{
    const auto mix = [&](float from, float to) { return std::lerp(from, to, float(strength)); };
    return QColor::fromRgbF(mix(panel.redF(), colour.redF()), mix(panel.greenF(), colour.greenF()),
                            mix(panel.blueF(), colour.blueF()));
}

QColor Theme::of(Severity severity) const
{
    return std::array{faint, warning, error}[std::size_t(severity)];
}

QColor Theme::of(Verdict verdict) const
{
    return std::array{good, faint, warning, error}[std::size_t(verdict)];
}

QColor Theme::of(Heat heat) const
{
    return std::array{good, warning, error}[std::size_t(heat)];
}

QString signOf(Severity severity)
{
    return spell<Severity>(u"●", u"▲", u"✗")(severity);
}

QString signOf(Verdict verdict)
{
    return spell<Verdict>(u"✓", u"?", u"▲", u"✗")(verdict);
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    font.setStyleStrategy(QFont::PreferNoShaping);
    return font;
}

QString toolTipOf(const QString& text)
{
    return text.isEmpty() ? text : u"<p>%1</p>"_s.arg(text.toHtmlEscaped().replace(u'\n', u"<br>"_s));
}

} // namespace rigwright::ui
