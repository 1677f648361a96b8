#include "client/desktop/analysis/analyst.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

#include "common/analysis/analysis.hpp"
#include "common/analysis/review.hpp"

namespace gomoku::desktop {

Analyst::Analyst(int nodes) : nodes_(nodes) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowestPriority);
}

Analyst::~Analyst() {
    stop();
    thread_.waitForDone();
}

void Analyst::analyse(const Game& game) {
    start([this, game](const analysis::Effort& effort) {
        deliver(effort, [this, found = analysis::analyse(game, effort)] { emit analysed(found); });
    });
}

void Analyst::review(const Game& game, std::size_t first) {
    start([this, game, first](const analysis::Effort& effort) {
        analysis::Reviewer reviewer(game, first);
        while (!reviewer.is_done()) {
            if (effort.must_stop()) return;
            reviewer.advance(effort);
            deliver(effort, [this, done = reviewer.positions_done(), all = reviewer.positions()] {
                emit progressed(done, all);
            });
        }
        deliver(effort, [this, found = reviewer.review()] { emit reviewed(found); });
    });
}

void Analyst::stop() {
    stop_.request_stop();
    thread_.clear();
}

void Analyst::start(std::function<void(const analysis::Effort&)> work) {
    stop();
    stop_ = {};
    const analysis::Effort effort{nodes_, [token = stop_.get_token()] { return token.stop_requested(); }};
    thread_.start([effort, job = std::move(work)] {
#ifdef __linux__
        constexpr int niceness = 10;
        setpriority(PRIO_PROCESS, 0, niceness);  // Of this thread alone. Qt's priorities have no effect here.
#endif
        job(effort);
    });
}

void Analyst::deliver(const analysis::Effort& effort, std::function<void()> tell) {
    auto unless_stopped = [is_stopped = effort.must_stop, action = std::move(tell)] {
        if (!is_stopped()) action();
    };
    // As QMetaObject::invokeMethod would, in which clang's analyzer sees a leak.
    const QObject messenger;
    connect(&messenger, &QObject::destroyed, this, std::move(unless_stopped), Qt::QueuedConnection);
}

}  // namespace gomoku::desktop
