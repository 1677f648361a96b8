#pragma once

#include "tests/bench/load/table.hpp"

namespace gomoku::bench {

/// Tables on one event loop. Each call runs that loop until its work is done.
struct Hall {
    static constexpr std::size_t entering_at_once = 100;

    explicit Hall(std::uint16_t port) : venue{.port = port} {}

    /// Their first games are of all lengths, so that games end as steadily as on a server that has been up for long.
    /// All have a clock. The first `rated` tables take two of the store's members each.
    void seat(std::size_t count, std::size_t rated = 0);
    void add_spectators(Table& table, std::size_t count);

    /// The tables' moves are spread evenly over the interval.
    void play(Duration interval, Duration time);

    /// Throws if the condition has not come about within a minute.
    void run_until(const std::function<bool()>& condition);
    void let_all_enter();

    Venue venue;
    std::deque<Table> tables;
};

}  // namespace gomoku::bench
