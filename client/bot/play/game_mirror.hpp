#pragma once

#include "common/record/record.hpp"
#include "proto/room_state.hpp"

namespace gomoku::bot {

/// One game of a room as a Game, for checking moves, asking the built-in opponent and keeping a record. A room's state
/// lacks the decisions of the opening, so they are inferred from how it changes.
class GameMirror {
public:
    /// Preconditions: the settings are known, the room has a game, and both seats are taken.
    GameMirror(const proto::RoomState& room, Instant now);

    /// Precondition: it is still the same game. False if the state breaks the rules as this version knows them.
    [[nodiscard]] bool follow(const proto::RoomState& room, Instant now);

    /// The game began unseen, so there is no telling who swapped in its opening, or whether stones were taken back.
    void note_missed_start() { has_missed_start_ = true; }

    const std::string& id() const { return id_; }
    const std::string& name(Seat seat) const { return names_[seat]; }

    /// It never has a result.
    const Game& game() const { return game_; }

    /// Still true after an undo to the empty board.
    bool has_had_a_stone() const { return has_had_a_stone_ || has_missed_start_; }

    /// The times are those seen here. Precondition: `room` was the last to be followed.
    record::Record record(const proto::RoomState& room) const;

private:
    std::string id_;
    PerSeat<std::string> names_;
    Seat opener_;
    WallTime began_;
    Game game_;
    std::vector<Duration> move_times_;
    std::optional<TurnId> turn_;
    Instant turn_began_;
    bool has_had_a_stone_ = false;
    bool has_missed_start_ = false;
};

}  // namespace gomoku::bot
