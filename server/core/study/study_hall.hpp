#pragma once

#include "server/core/study/analyst.hpp"
#include "server/core/study/attempt.hpp"
#include "server/core/study/classrooms.hpp"
#include "server/core/study/puzzle_mine.hpp"
#include "server/core/study/reviews.hpp"

namespace gomoku::server {

/// All that memory holds of study.
struct StudyHall {
    StudyHall(const Limits& limits, const Part& part, Journal& journal, Jobs& jobs, Instant now)
        : analyst(limits, journal, jobs),
          reviews(limits, journal, jobs),
          mine(limits, part, jobs, now),
          classrooms(journal) {}

    /// For a connection that has closed.
    void forget(ConnectionId connection) {
        analyst.forget(connection);
        reviews.unwatch(connection);
        classrooms.unwatch(connection);
        attempts.erase(connection);
    }

    Analyst analyst;
    Reviews reviews;
    PuzzleMine mine;
    Classrooms classrooms;
    std::unordered_map<ConnectionId, Attempt> attempts;
};

}  // namespace gomoku::server
