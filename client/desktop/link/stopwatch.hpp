#pragma once

#include <QElapsedTimer>

#include "common/time.hpp"

namespace gomoku::desktop {

/// The time since restart(), without that for which it was held.
class Stopwatch {
public:
    Stopwatch() { restart(); }

    Duration elapsed() const { return before_hold_ + Duration(is_held_ ? 0 : timer_.elapsed()); }

    void restart() {
        before_hold_ = {};
        timer_.start();
    }

    void hold(bool held) {
        before_hold_ = elapsed();
        is_held_ = held;
        timer_.start();
    }

private:
    QElapsedTimer timer_;
    Duration before_hold_{};
    bool is_held_ = false;
};

}  // namespace gomoku::desktop
