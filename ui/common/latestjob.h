// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/common/freedmemory.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

#include <stop_token>

namespace rigwright::ui {

/// Does work off the window's thread. Starting anew stops the work before, of which nothing more is heard.
template <class Outcome> class LatestJob {
public:
    using Tell = std::function<void(Outcome)>;

    /// `deliver` is called on the window's thread.
    explicit LatestJob(Tell deliver)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, &m_watcher,
                         [this, deliver = std::move(deliver)](int index) {
                             returnFreedMemorySoon();
                             deliver(m_watcher.resultAt(index));
                         });
    }
    ~LatestJob() { m_stop.request_stop(); }

    /// The work must own all that it reads.
    void start(std::function<Outcome(const std::stop_token&)> work)
    {
        startInSteps([work = std::move(work)](const std::stop_token& stop, const Tell& tell) { tell(work(stop)); });
    }

    /// For work that has several outcomes, one after another.
    void startInSteps(std::function<void(const std::stop_token&, const Tell&)> work)
    {
        stop();
        auto promise = std::make_shared<QPromise<Outcome>>();
        promise->start();
        m_watcher.setFuture(promise->future());
        QThreadPool::globalInstance()->start([promise, work = std::move(work), stop = m_stop.get_token()] {
            if (!stop.stop_requested())
                work(stop, [&](Outcome outcome) { promise->addResult(std::move(outcome)); });
            promise->finish();
        });
    }

    void stop()
    {
        std::exchange(m_stop, {}).request_stop();
        m_watcher.setFuture({});
    }

private:
    QFutureWatcher<Outcome> m_watcher;
    std::stop_source m_stop;
};

} // namespace rigwright::ui
