// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDoubleSpinBox>

namespace rigwright::ui {

/// Takes a decimal point or a decimal comma, where Qt's own box would drop one of them and read “0,92” as 92. It shows
/// only the decimals that its value has, so that one box serves 0.5 images/s and 5,000 tokens/s.
class NumberBox : public QDoubleSpinBox {
public:
    QValidator::State validate(QString& text, int& cursor) const override;
    double valueFromText(const QString& text) const override;
    QString textFromValue(double value) const override;
    void fixup(QString& /*text*/) const override {}

private:
    QString digitsOf(QString text) const;
    double rounded(double value) const;
    std::optional<double> numberIn(const QString& text) const;
};

} // namespace rigwright::ui
