// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/design/readings.h"

#include <QAbstractButton>

namespace rigwright::ui {

/// A figure, a bar and a remark. Clicking it leads to what would change it.
class Gauge : public QAbstractButton {
public:
    Gauge(const QString& caption, QString help);

    void setReading(Reading reading);
    const Reading& reading() const { return m_reading; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_help;
    Reading m_reading;
};

} // namespace rigwright::ui
