#pragma once

#include <functional>
#include <map>

#include "common/time.hpp"
#include "tests/simulation/dice.hpp"

namespace gomoku::test {

/// Fake time, and all that is to happen in it. Events of one instant keep their order.
class Agenda {
public:
    explicit Agenda(std::uint64_t seed) : dice(seed) {}

    Instant now() const { return now_; }
    Duration up_to(Duration most) { return Duration(dice.below(most.count() + 1)); }

    void at(Instant time, std::function<void()> event) { events_.emplace(std::max(time, now_), std::move(event)); }
    void after(Duration wait, std::function<void()> event) { at(now_ + wait, std::move(event)); }

    void run_for(Duration time) {
        const Instant end = now_ + time;
        while (!events_.empty() && events_.begin()->first <= end) {
            const auto next = events_.extract(events_.begin());
            now_ = next.key();
            next.mapped()();
        }
        now_ = end;
    }

    Dice dice;

private:
    Instant now_{std::chrono::hours(1)};
    std::multimap<Instant, std::function<void()>> events_;
};

/// A link on which each thing takes a random time, but none overtakes another.
class Pipe {
public:
    void pass(Agenda& agenda, Duration longest, std::function<void()> arrival) {
        last_ = std::max(last_, agenda.now() + agenda.up_to(longest));
        agenda.at(last_, std::move(arrival));
    }

private:
    Instant last_;
};

}  // namespace gomoku::test
