#include "server/core/tournaments/tournament.hpp"

#include "common/tournament/standings.hpp"

namespace gomoku::server {
namespace {

template <typename T>
const T* numbered(const std::vector<T>& items, int number) {
    return number >= 1 && number <= std::ssize(items) ? &items[number - 1] : nullptr;
}

}  // namespace

tournament::Table table_of(const Tournament& event) {
    const proto::TournamentPlan& plan = event.heading.plan;
    tournament::Table table{plan.system, plan.rounds, plan.is_double, event.heading.is_closed,
                            plan.tiebreaks.value_or(tournament::default_tiebreaks(plan.system))};
    for (const proto::Entrant& entrant : event.entrants)
        table.entrants.push_back({entrant.name, entrant.rating, entrant.is_withdrawn});
    for (const proto::Pairing& pairing : event.rounds) {
        tournament::Round& round = table.rounds.emplace_back(tournament::Round{.byes = pairing.byes});
        for (const proto::PairedGame& game : pairing.games)
            round.boards.push_back({game.opener, game.other, game.result, game.is_decider});
    }
    return table;
}

proto::Pairing pairing_of(const tournament::Round& round) {
    proto::Pairing pairing{.byes = round.byes};
    for (const tournament::Board& board : round.boards) {
        pairing.games.push_back({.board = static_cast<int>(pairing.games.size()) + 1,
                                 .opener = board.opener,
                                 .other = board.other,
                                 .result = board.result});
    }
    return pairing;
}

std::vector<proto::Place> places_of(const tournament::Table& table) {
    std::vector<proto::Place> places;
    for (const tournament::Standing& standing : tournament::standings(table)) {
        proto::Place& place = places.emplace_back(proto::Place{standing.rank, standing.entrant, standing.points});
        for (std::size_t index = 0; index < table.tiebreaks.size(); ++index)
            place.tiebreaks[table.tiebreaks[index]] = standing.tiebreaks[index];
    }
    return places;
}

proto::TournamentState state_of(const Tournament& event) {
    proto::TournamentState state{.heading = event.heading, .entrants = event.entrants, .pairings = event.rounds};
    state.standings = places_of(table_of(event));
    for (const auto& [id, post] : event.posts) {
        const proto::Person person = person_of(event.players.at(id));
        if (post == Post::arbiter) {
            state.arbiter = person;
        } else {
            (post == Post::deputy ? state.deputies : state.applicants).push_back(person);
        }
    }
    return state;
}

bool is_live(const proto::TournamentHeading& heading) {
    const bool may_have_games = !heading.round_ended || heading.plan.system == tournament::System::arena;
    const bool is_played = heading.plan.is_online && heading.status == tournament::Status::running && may_have_games;
    return is_played || (heading.next_round && !heading.stuck);
}

const proto::Entrant* entrant_of(const Tournament& event, PlayerId player) {
    const auto found = std::ranges::find(event.entrants, std::optional(to_string(player)), &proto::Entrant::player);
    return found == event.entrants.end() ? nullptr : &*found;
}

const proto::Entrant* find_entrant(const Tournament& event, int number) {
    return numbered(event.entrants, number);
}

const proto::PairedGame* find_game(const Tournament& event, int round, int board) {
    const proto::Pairing* pairing = numbered(event.rounds, round);
    return pairing != nullptr ? numbered(pairing->games, board) : nullptr;
}

const Player& player_of(const Tournament& event, int entrant) {
    return event.players.at(parse_player_id(event.entrants.at(entrant - 1).player.value()).value());
}

std::optional<Post> post_of(const Tournament& event, PlayerId player) {
    const auto found = event.posts.find(player);
    return found == event.posts.end() ? std::nullopt : std::optional(found->second);
}

std::vector<PlayerId> officials_of(const Tournament& event) {
    std::vector<PlayerId> officials;
    for (const auto& [player, post] : event.posts) {
        if (post != Post::applicant) officials.push_back(player);
    }
    return officials;
}

bool is_official(const Tournament& event, PlayerId player) {
    return post_of(event, player).value_or(Post::applicant) != Post::applicant;
}

Circle circle_of(const proto::TournamentPlan& plan) {
    return plan.class_id ? Circle(ClassId{*plan.class_id}) : std::nullopt;
}

bool may_see(const Player* viewer, const Tournament& event) {
    const Circle circle = circle_of(event.heading.plan);
    if (viewer == nullptr) return !circle;
    return belongs_to(*viewer, circle) || is_staff(*viewer) || is_official(event, viewer->id);
}

Verdict check_eligibility(const Player& player, const proto::TournamentPlan& plan, WallTime today) {
    if (player.ban_at(today)) return not_permitted();
    if (plan.settings.rated && !player.is_member()) return account_needed();
    return belongs_to(player, circle_of(plan)) ? std::nullopt : Verdict(kept_to_class());
}

}  // namespace gomoku::server
