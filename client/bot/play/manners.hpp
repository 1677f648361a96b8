#pragma once

#include <variant>

#include "proto/request.hpp"

// What the bot does in a room, other than taking its turns.

namespace gomoku::bot {

/// Why the bot is in the room.
enum class Purpose : std::uint8_t {
    open_house,  ///< It hosts one opponent after another.
    match,       ///< It wants more games against this opponent.
    engagement,  ///< A challenge or a quick match has brought it here, and others may be waiting for it.
    visit,       ///< It plays for as long as the opponent wants to.
};

struct Situation {
    const proto::RoomState& room;
    Seat seat = Seat::first;
    Purpose purpose = Purpose::visit;
    Duration patience{};
    Duration age{};           ///< Of the room's state.
    Duration stillness{};     ///< Since a turn, a game or a pause began or ended, or the opponent came or went.
    bool may_unseat = false;  ///< It hosts, and would take another opponent as well as this one.
    bool has_had_a_stone = false;
    bool has_offered_rematch = false;
};

/// Gives the opponent up.
struct Depart {};

/// What to do unless the room changes first.
struct Intent {
    std::variant<proto::Request, Depart> what;
    Duration after{};  ///< Zero or less for now.
};

/// Ends the game under way: calls it off while it does not count, and otherwise resigns.
proto::Request give_up(const proto::RoomState& room);

std::optional<Intent> intent_in(const Situation& situation);

}  // namespace gomoku::bot
