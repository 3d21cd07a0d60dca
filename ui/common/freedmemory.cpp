// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/common/freedmemory.h"

#include <QCoreApplication>
#include <QTimer>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace rigwright::ui {

void returnFreedMemorySoon()
{
#ifdef __GLIBC__
    static QTimer* const pause = [] {
        auto* timer = new QTimer(QCoreApplication::instance());
        timer->setSingleShot(true);
        timer->callOnTimeout(timer, [] { malloc_trim(0); });
        return timer;
    }();
    pause->start(std::chrono::seconds(1));
#endif
}

} // namespace rigwright::ui
