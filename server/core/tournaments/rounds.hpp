#pragma once

#include "common/tournament/pairing.hpp"
#include "server/core/tournaments/boards.hpp"

// From a wish for the next round, by way of a job, to its start.

namespace gomoku::server {

/// A round as the job paired it, or why it did not.
struct Draft {
    tournament::Table basis;
    std::variant<tournament::Round, tournament::Refusal> round;
    bool is_arbiters_own = false;
};

/// Nothing for an arena, which starts without games.
std::optional<Work<Draft>> draft_round(const Tournament& event, const proto::request::PairingWish& wish);

/// Why the draft cannot be the next round, if so.
Verdict check_draft(const Tournament& event, const Draft& draft);

/// `by` is null if the time has come. For an arena the draft is an empty one.
Verdict start_round(Scorebook& book, const Draft& draft, const Player* by, const Boards& boards, Instant now);

/// Does what results call for in a knockout: adds deciding games, and ends those that are needed no more.
void settle_ties(Scorebook& book, const Boards& boards, Instant now);

/// Those in an arena who are connected and have no game, the longest waiting first.
std::vector<int> waiting_in_arena(const Tournament& event, const Directory& directory);

}  // namespace gomoku::server
