#pragma once

#include <optional>
#include <vector>

#include "common/rules.hpp"
#include "common/seat.hpp"

namespace gomoku {

/// What a clock shows at one moment.
struct ClockFace {
    PerSeat<Duration> left;
    std::optional<Seat> running;
    std::optional<Duration> left_of_turn;  ///< Where a turn has a cap.

    /// What it shows after this long, if nothing happens. It stops when the time is up.
    ClockFace after(Duration time) const;

    /// How long this seat could think, if it were its turn.
    Duration allowance(Seat seat) const { return std::min(left[seat], left_of_turn.value_or(Duration::max())); }

    bool operator==(const ClockFace&) const = default;
};

/// All of a clock that must outlast a restart.
struct ClockRecord {
    ClockFace face;  ///< As of `since`.
    Instant since;
    bool has_started = false;
    PerSeat<Duration> at_turn_start;
    std::vector<PerSeat<Duration>> before_move;  ///< For each move, the times when its turn first began.

    bool operator==(const ClockRecord&) const = default;
};

/// The two players' times in one game. It runs and stops when it is told to; Match knows when.
class Clock {
public:
    explicit Clock(const TimeControl& control);
    Clock(const TimeControl& control, ClockRecord record) : control_(control), state_(std::move(record)) {}

    const ClockRecord& record() const { return state_; }
    ClockFace read(Instant now) const;

    /// When the running seat's time will be up.
    std::optional<Instant> deadline() const;

    /// Lets it run before the first stone.
    void start() { state_.has_started = true; }

    /// No undo or restart takes that time away again.
    void add(Seat seat, Duration time);

    /// Does nothing before the first stone, or if it runs already.
    void run(Seat seat, Instant now);

    /// `forgiven` of the time since it last began to run is not charged.
    void stop(Instant now, Duration forgiven = {});

    // The next three leave it stopped.

    /// The turn of `mover` is over. `next` will act, with this many moves on the board.
    void end_turn(Seat mover, Seat next, std::size_t moves, Instant now, Duration forgiven);

    /// Goes back to when the turn after this many moves first began. The asker of the undo gains no time by it.
    void rewind(std::size_t moves, std::optional<Seat> asker, Instant now);

    /// Gives back what this turn has taken.
    void restart_turn();

    bool operator==(const Clock&) const = default;

private:
    void begin_turn(PerSeat<Duration> left);

    TimeControl control_;
    ClockRecord state_;
};

}  // namespace gomoku
