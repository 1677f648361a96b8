#include "server/core/tournaments/scorebook.hpp"

#include "common/tournament/standings.hpp"

namespace gomoku::server {
namespace {

std::optional<WallTime> time_of_next_round(const proto::TournamentHeading& heading) {
    const proto::TournamentPlan& plan = heading.plan;
    const bool is_last = heading.round > 0 && heading.round >= plan.rounds;
    if (is_last || heading.status == tournament::Status::finished) return std::nullopt;
    std::optional<WallTime> time;
    if (heading.round < std::ssize(plan.starts)) time = plan.starts[heading.round];
    if (heading.round_ended && plan.break_time)
        time = std::max(time.value_or(WallTime()), *heading.round_ended + *plan.break_time);
    return time;
}

std::vector<int> ranks_of(const tournament::Table& table) {
    if (status(table) != tournament::Status::finished) return {};
    std::vector<int> ranks(table.entrants.size());
    for (const tournament::Standing& standing : standings(table)) ranks[standing.entrant - 1] = standing.rank;
    return ranks;
}

}  // namespace

proto::TournamentHeading& Scorebook::change_heading() {
    has_changed_ = true;
    has_new_layout_ = true;
    return event_.heading;
}

int Scorebook::put_entrant(proto::Entrant entrant) {
    if (entrant.number == 0) {
        event_.entrants.emplace_back();
        entrant.number = static_cast<int>(event_.entrants.size());
    }
    change_heading().stuck.reset();
    event_.entrants.at(entrant.number - 1) = entrant;
    record(tournament_change::Entrant{entrant});
    return entrant.number;
}

void Scorebook::set_post(const Player& player, std::optional<Post> post) {
    change_heading();
    record(tournament_change::Appointment{player.id, post});
    if (post) {
        event_.posts[player.id] = *post;
        put_player(player);
        return;
    }
    const PlayerId id = player.id;  // `player` may be the copy that is erased.
    event_.posts.erase(id);
    if (entrant_of(event_, id) == nullptr) event_.players.erase(id);
}

void Scorebook::withdraw(PlayerId player) {
    if (post_of(event_, player) == Post::applicant) set_post(event_.players.at(player), std::nullopt);
    const proto::Entrant* entered = entrant_of(event_, player);
    if (entered == nullptr || entered->is_withdrawn || heading().status == tournament::Status::finished) return;
    proto::Entrant entrant = *entered;
    entrant.is_withdrawn = true;
    put_entrant(entrant);
}

void Scorebook::add_round(const proto::Pairing& pairing) {
    proto::TournamentHeading& changed = change_heading();
    if (!changed.started) changed.started = effects_.wall_time();
    changed.round_ended.reset();
    changed.stuck.reset();
    event_.rounds.push_back({.byes = pairing.byes});
    record(tournament_change::Round{last_round(), pairing.byes});
    for (const proto::PairedGame& game : pairing.games) put_game(last_round(), game);
}

void Scorebook::drop_last_round() {
    record(tournament_change::Round{last_round(), std::nullopt});
    event_.rounds.pop_back();
    proto::TournamentHeading& changed = change_heading();
    if (event_.rounds.empty()) changed.started.reset();
}

int Scorebook::put_game(int round, proto::PairedGame game) {
    std::vector<proto::PairedGame>& games = event_.rounds.at(round - 1).games;
    if (game.board == 0) game.board = static_cast<int>(games.size()) + 1;
    games.resize(std::max<std::size_t>(games.size(), game.board));
    games[game.board - 1] = game;
    change_heading().stuck.reset();
    record(tournament_change::Game{round, game});
    return game.board;
}

void Scorebook::put_result(int round, int board, tournament::Outcome result) {
    proto::PairedGame& game = event_.rounds.at(round - 1).games.at(board - 1);
    game.result = result;
    has_changed_ = true;
    if (is_arena(event_)) has_new_layout_ = true;  // Its results are too many for an update.
    record(tournament_change::Game{round, game});
}

void Scorebook::log(const Player* by, proto::Ruling ruling, std::optional<PlayerId> subject) {
    ruling.number = ++change_heading().acts;
    ruling.time = effects_.wall_time();
    ruling.is_own_game = by != nullptr && is_own_game(by->id, ruling);
    record(tournament_change::Ruling{std::move(ruling), by != nullptr ? std::optional(by->id) : std::nullopt, subject});
}

bool Scorebook::is_own_game(PlayerId player, const proto::Ruling& ruling) const {
    const proto::Entrant* entrant = entrant_of(event_, player);
    if (entrant == nullptr) return false;
    if (const proto::PairedGame* game = find_game(event_, ruling.round, ruling.board))
        return game->seats(entrant->number);
    return ruling.entrant == entrant->number || ruling.act == proto::TournamentAct::arrange;
}

bool Scorebook::save() {
    if (!std::exchange(has_changed_, false)) return false;
    const tournament::Table table = table_of(event_);
    proto::TournamentHeading& saved = event_.heading;
    const bool was_finished = saved.status == tournament::Status::finished;
    ++saved.revision;
    if (std::exchange(has_new_layout_, false)) saved.layout = saved.revision;
    saved.status = status(table);
    saved.round = last_round();
    saved.entrant_count = static_cast<int>(table.entrants.size());
    saved.plan.rounds = total_rounds(table);
    saved.plan.tiebreaks = table.tiebreaks;
    const bool is_over = saved.round > 0 && is_complete(table);
    saved.round_ended = is_over ? std::optional(saved.round_ended.value_or(effects_.wall_time())) : std::nullopt;
    saved.next_round = time_of_next_round(saved);
    if (was_finished || saved.status == tournament::Status::finished) record(tournament_change::Ranks{ranks_of(table)});
    record(tournament_change::Heading{saved, is_live(saved)});
    return true;
}

}  // namespace gomoku::server
