// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QProxyStyle>

namespace rigwright::ui {

/// Fusion, which follows the palette everywhere, made as flat and roomy as the widgets that the product paints itself.
class PlainStyle : public QProxyStyle {
public:
    PlainStyle();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    /// Of number fields and combo boxes. A click selects their text, which is often a word such as "Any", so that
    /// typing replaces it. The wheel changes only the one with the focus, so that scrolling a form changes no answer.
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace rigwright::ui
