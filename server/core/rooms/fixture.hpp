#pragma once

#include "server/core/base/records.hpp"

// How the game in a tournament's room and the result in its table go together. The opener has the first seat.

namespace gomoku::server {

inline std::optional<Seat> winner_of(tournament::Outcome outcome) {
    using enum tournament::Outcome;
    if (outcome == opener_wins || outcome == opener_by_forfeit) return Seat::first;
    if (outcome == other_wins || outcome == other_by_forfeit) return Seat::second;
    return std::nullopt;
}

inline tournament::Outcome forfeit_by(Seat loser) {
    return loser == Seat::first ? tournament::Outcome::other_by_forfeit : tournament::Outcome::opener_by_forfeit;
}

/// Whether this seat lost without playing.
inline bool has_forfeited(Seat seat, tournament::Outcome outcome) {
    return outcome == forfeit_by(seat) || outcome == tournament::Outcome::both_forfeit;
}

/// Nothing for a game that has not ended, or was called off.
inline std::optional<tournament::Outcome> outcome_of(const Fixture& fixture, const Match& match) {
    using enum tournament::Outcome;
    const auto& result = match.game().result();
    if (fixture.ruling || !result || result->reason == Reason::aborted) return fixture.ruling;
    if (!result->winner) return draw;
    return seat_of(*result->winner, match.black()) == Seat::first ? opener_wins : other_wins;
}

inline std::optional<Cause> cause_of(const RoomFacts& facts, const Match& match) {
    const auto ruling = facts.fixture ? facts.fixture->ruling : std::nullopt;
    if (!ruling) return match.cause();
    if (ruling == tournament::Outcome::both_forfeit) return Cause::annulled;
    return match.game().result().value().reason == Reason::arbiter ? std::nullopt : std::optional(Cause::no_show);
}

}  // namespace gomoku::server
