#pragma once

#include "common/tournament/table.hpp"
#include "server/core/base/authority.hpp"
#include "server/core/base/effects.hpp"
#include "server/core/base/tournament_records.hpp"

// What follows from a stored tournament. Any thread may ask.

namespace gomoku::server {

tournament::Table table_of(const Tournament& event);
proto::Pairing pairing_of(const tournament::Round& round);
std::vector<proto::Place> places_of(const tournament::Table& table);

/// All but the log.
proto::TournamentState state_of(const Tournament& event);

inline bool is_arena(const Tournament& event) {
    return event.heading.plan.system == tournament::System::arena;
}

/// Whether a game or a timer depends on it.
bool is_live(const proto::TournamentHeading& heading);

/// Null if that player has not entered.
const proto::Entrant* entrant_of(const Tournament& event, PlayerId player);

/// Null for numbers that name none.
const proto::Entrant* find_entrant(const Tournament& event, int number);
const proto::PairedGame* find_game(const Tournament& event, int round, int board);

/// Precondition: the event is online, and has this entrant.
const Player& player_of(const Tournament& event, int entrant);

std::optional<Post> post_of(const Tournament& event, PlayerId player);

/// The arbiter and her deputies.
std::vector<PlayerId> officials_of(const Tournament& event);
bool is_official(const Tournament& event, PlayerId player);

Circle circle_of(const proto::TournamentPlan& plan);

/// `viewer` is null for somebody unknown.
bool may_see(const Player* viewer, const Tournament& event);

/// Why this player cannot play in the event, if so.
Verdict check_eligibility(const Player& player, const proto::TournamentPlan& plan, WallTime today);

}  // namespace gomoku::server
