#pragma once

#include <QDateTime>

#include "common/time.hpp"

namespace gomoku::desktop {

inline WallTime wall_time_now() {
    return std::chrono::floor<WallTime::duration>(std::chrono::system_clock::now());
}

inline QDateTime local_time(WallTime time) {
    return QDateTime::fromMSecsSinceEpoch(time.time_since_epoch().count());
}

}  // namespace gomoku::desktop
