#include "client/desktop/tournament/participation.hpp"

#include <algorithm>
#include <ranges>

namespace gomoku::desktop {
namespace {

using tournament::System;

template <typename Range, typename Value, typename Projection>
auto* find_in(const Range& range, const Value& value, Projection projection) {
    const auto found = std::ranges::find(range, value, projection);
    return found == range.end() ? nullptr : &*found;
}

Stage stage_of_outsider(const proto::TournamentState& state, const std::string& player) {
    const proto::TournamentHeading& heading = state.heading;
    const bool takes_late_entries = heading.plan.system == System::swiss || heading.plan.system == System::arena;
    if (!heading.plan.is_online || heading.status == tournament::Status::finished) return Stage::onlooker;
    if (find_in(state.applicants, player, &proto::Person::id) != nullptr) return Stage::applicant;
    return heading.round == 0 || takes_late_entries ? Stage::may_enter : Stage::onlooker;
}

Stage stage_of_entrant(const proto::TournamentState& state, const proto::Entrant& entrant, WallTime now) {
    const proto::TournamentHeading& heading = state.heading;
    const proto::PairedGame* game = latest_game_of(state, entrant.number);
    if (heading.status == tournament::Status::finished) return Stage::done;
    if (entrant.is_barred) return Stage::barred;
    if (entrant.is_withdrawn) return Stage::withdrawn;
    if (heading.round == 0 && heading.plan.check_in_from && !entrant.is_checked_in)
        return now < *heading.plan.check_in_from ? Stage::awaits_check_in : Stage::must_check_in;
    if (game != nullptr && !game->result) return Stage::playing;
    if (has_bye(state, entrant.number)) return Stage::has_bye;
    const bool has_lost = game == nullptr || score_in(*game, entrant.number) == 0;
    return heading.plan.system == System::knockout && heading.round > 0 && has_lost ? Stage::knocked_out
                                                                                    : Stage::waiting;
}

}  // namespace

Participation participation_of(const proto::TournamentState& state, const std::string& player, WallTime now) {
    const proto::Entrant* entrant = find_in(state.entrants, player, &proto::Entrant::player);
    if (entrant == nullptr) return {stage_of_outsider(state, player)};
    const proto::PairedGame* game = latest_game_of(state, entrant->number);
    return {.stage = stage_of_entrant(state, *entrant, now),
            .entrant = entrant,
            .place = find_in(state.standings, entrant->number, &proto::Place::entrant),
            .game = game != nullptr && !game->result ? game : nullptr};
}

const proto::Entrant* entrant_numbered(const proto::TournamentState& state, int number) {
    return number >= 1 && number <= std::ssize(state.entrants) ? &state.entrants[number - 1] : nullptr;
}

const proto::PairedGame* latest_game_of(const proto::TournamentState& state, int entrant) {
    if (state.pairings.empty()) return nullptr;
    for (const proto::PairedGame& game : std::views::reverse(state.pairings.back().games)) {
        if (game.seats(entrant)) return &game;
    }
    return nullptr;
}

bool has_bye(const proto::TournamentState& state, int entrant) {
    return !state.pairings.empty() &&
           find_in(state.pairings.back().byes, entrant, &tournament::Bye::entrant) != nullptr;
}

std::optional<double> score_in(const proto::PairedGame& game, int entrant) {
    if (!game.result) return std::nullopt;
    switch (*game.result) {
        case tournament::Outcome::opener_wins:
        case tournament::Outcome::opener_by_forfeit: return entrant == game.opener ? 1 : 0;
        case tournament::Outcome::other_wins:
        case tournament::Outcome::other_by_forfeit: return entrant == game.other ? 1 : 0;
        case tournament::Outcome::draw: return 0.5;
        case tournament::Outcome::both_forfeit: break;
    }
    return 0;
}

}  // namespace gomoku::desktop
