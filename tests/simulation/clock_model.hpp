#pragma once

#include <array>
#include <map>

#include "proto/room_state.hpp"

namespace gomoku::test {

/// One room's clock, worked out from the manual's words and what followers see, with none of the engine's code. Where
/// the engine keeps instants, this counts time as it passes.
class ClockModel {
public:
    /// Checks the clock, if the room has sent an update.
    void observe(const proto::RoomState& room);
    void elapse(Duration time);
    void restart(const proto::RoomState& room);

    /// After a freeze nobody is known to be there; after a halt, whoever is online is.
    void recover(bool from_freeze);

    void note_ping(Seat seat);
    void note_pong(Seat seat, Duration round_trip);

    const proto::RoomState& room() const { return room_; }

private:
    using Times = std::array<Duration, 2>;

    bool is_running() const;
    Duration allowance() const;
    Duration forgivable() const;
    void charge(Duration forgiven);
    void begin_game(const TimeControl& control);
    void begin_turn();
    void follow_change(const proto::RoomState& next);
    ClockFace face() const;

    proto::RoomState room_;
    Times left_{};
    Times at_turn_start_{};
    Duration left_of_turn_{};
    Duration uncharged_{};
    Times grace_{};
    Times round_trip_{};
    Times lag_quota_{};
    bool has_started_ = false;
    std::map<std::size_t, Times> first_began_;
};

}  // namespace gomoku::test
