#pragma once

#include "server/core/rooms/fixture.hpp"

// What happens at a table and matters outside its room. The computer's seat is in none of the first three.

namespace gomoku::server {

struct SeatTaken {
    Player player;
};

struct SeatFreed {
    PlayerId player{};
};

/// A stone lies on the board of this player's game.
struct FirstStone {
    PlayerId player{};
};

/// A game has a result, or was dropped as aborted. Each game ends exactly once.
struct GameEnded {
    FinishedGame game;
    std::string room;
    std::optional<Fixture> fixture;
    std::optional<tournament::Outcome> outcome;  ///< For its tournament, unless the game was called off.
};

/// The game on the board; as aborted, if it has no result. Precondition: both seats are held.
inline FinishedGame finished_game_of(const RoomFacts& facts, const Match& match, WallTime ended) {
    FinishedGame game;
    game.id = facts.game_id.value();
    game.settings = facts.settings;
    game.locked = facts.password_hash.has_value();
    game.began = facts.game_began;
    game.ended = ended;
    game.black = facts.holders[match.black()].value();
    game.white = facts.holders[other(match.black())].value();
    game.opening = match.game().opening().deeds();
    game.moves = match.game().moves();
    game.move_times = match.move_times();
    game.timing = match.timing();
    game.result = match.game().result().value_or(Result{.reason = Reason::aborted});
    game.cause = cause_of(facts, match);
    if (game.cause == Cause::annulled) game.result.reason = Reason::aborted;  // Or it would count as a draw.
    game.circle = facts.circle;
    const auto ruling = facts.fixture ? facts.fixture->ruling : std::nullopt;
    game.is_forfeit = ruling && (has_forfeited(Seat::first, *ruling) || has_forfeited(Seat::second, *ruling));
    return game;
}

using TableEvent = std::variant<SeatTaken, SeatFreed, FirstStone, GameEnded>;

}  // namespace gomoku::server
