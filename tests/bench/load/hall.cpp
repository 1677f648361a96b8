#include "tests/bench/load/hall.hpp"

#include "tests/bench/members.hpp"

namespace gomoku::bench {

using namespace std::chrono_literals;

void Hall::seat(std::size_t count, std::size_t rated) {
    for (std::size_t index = 0; index < count; ++index) {
        const proto::Settings settings{.clock = TimeControl{.initial = 10min, .increment = 5s}, .rated = index < rated};
        const auto member = static_cast<std::int64_t>(2 * index);
        const Table::Tokens members{token_of_member(member), token_of_member(member + 1)};
        tables.emplace_back(venue, static_cast<int>(2 + index % 59), settings.rated ? members : Table::Tokens(),
                            settings);
        run_until([this] { return venue.entering < entering_at_once; });
    }
    let_all_enter();
}

void Hall::add_spectators(Table& table, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        table.add_spectator();
        run_until([this] { return venue.entering < entering_at_once; });
    }
    let_all_enter();
}

void Hall::play(Duration interval, Duration time) {
    const Instant first_due = now() + 100ms;
    const auto spacing = Instant::duration(interval) / std::ssize(tables);
    for (std::ptrdiff_t index = 0; index < std::ssize(tables); ++index) {
        tables[index].play(first_due + index * spacing, interval);
    }
    venue.io.run_until(first_due + time);
    for (Table& table : tables) table.stop_playing();
    for (const Table& table : tables) run_until([&table] { return table.is_at_rest(); });
}

void Hall::run_until(const std::function<bool()>& condition) {
    const Instant deadline = now() + 1min;
    while (!condition()) {
        if (venue.io.run_one_until(deadline) == 0) throw std::runtime_error("the server has stalled for a minute");
    }
}

void Hall::let_all_enter() {
    run_until([this] { return venue.entering == 0; });
}

}  // namespace gomoku::bench
