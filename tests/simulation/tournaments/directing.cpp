#include "tests/simulation/tournaments/directing.hpp"

#include "tests/simulation/play.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
namespace request = proto::request;
using server::Tournament;

constexpr std::size_t fair_field = 4;

std::optional<int> maybe(Dice& dice, int number) {
    return dice.one_in(2) ? std::optional(number) : std::nullopt;
}

tournament::Outcome pick_outcome(Dice& dice) {
    return dice.one_in(4) ? tournament::Outcome::draw : dice.any<tournament::Outcome>();
}

request::PairingWish pick_wish(Dice& dice, const Tournament& event) {
    const auto anyone = [&] { return dice.number(event.entrants.size()); };
    request::PairingWish wish;
    if (dice.one_in(8)) wish.pairs = std::vector<PerSeat<int>>{{anyone(), anyone()}};
    if (dice.one_in(8)) wish.byes.push_back({anyone(), dice.any<tournament::ByeKind>()});
    return wish;
}

std::optional<proto::Request> find_need(Dice& dice, const Tournament& event) {
    const proto::TournamentHeading& heading = event.heading;
    const std::string& id = heading.id;
    if (heading.is_paused) return request::PauseGames{id, false};
    if (heading.stuck && heading.started) return request::FinishTournament{id};
    for (const auto& [player, post] : event.posts) {
        if (post == server::Post::applicant) return request::AdmitEntrant{id, to_string(player), !dice.one_in(6)};
    }
    if (event.entrants.size() < fair_field && !heading.started) {
        if (heading.plan.is_online) return std::nullopt;
        return request::AddEntrant{id, pick_line(dice), maybe(dice, dice.number(3000))};
    }
    if (!heading.started || heading.round_ended) {
        if (heading.next_round && !heading.stuck && !dice.one_in(8)) return std::nullopt;
        return request::PairRound{id, pick_wish(dice, event)};
    }
    for (const proto::PairedGame& game : event.rounds.back().games) {
        if (game.result || heading.plan.is_online) continue;
        if (game.board == 1 && dice.one_in(8)) return request::UnpairRound{id, heading.round};
        return request::SetResult{id, heading.round, game.board, pick_outcome(dice)};
    }
    return std::nullopt;
}

proto::Request pick_act_on_a_board(Dice& dice, const Tournament& event) {
    const std::string& id = event.heading.id;
    const int round = dice.one_in(4) ? dice.number(event.rounds.size()) : std::max(event.heading.round, 1);
    const std::size_t boards = event.rounds.empty() ? 0 : event.rounds.at(round - 1).games.size();
    const int board = is_arena(event) && dice.one_in(2) ? std::max(static_cast<int>(boards), 1) : dice.number(boards);
    switch (dice.below(8)) {
        case 0:
        case 1: return request::SetResult{id, round, board, pick_outcome(dice)};
        case 2: return request::SetResult{id, round, board, std::nullopt};
        case 3: return request::ReplayGame{id, round, board};
        case 4: return request::PauseGames{id, dice.one_in(2), maybe(dice, board)};
        case 5: return request::AddTime{id, board, 30s, maybe(dice, dice.number(event.entrants.size()))};
        case 6: return request::TellPlayers{id, pick_line(dice), maybe(dice, board)};
        default: return request::UnpairRound{id, round};
    }
}

proto::Request pick_change_of_plan(Stage& stage, const Tournament& event) {
    proto::TournamentPlan plan = pick_plan(stage);
    const proto::TournamentPlan& old = event.heading.plan;
    plan.system = old.system;
    plan.is_online = old.is_online;
    plan.is_double = old.is_double;
    plan.settings.rated = old.settings.rated;
    return request::SetTournament{event.heading.id, plan};
}

proto::Request pick_act_on_the_event(Stage& stage, const Tournament& event) {
    Dice& dice = stage.dice;
    const std::string& id = event.heading.id;
    const int entrant = dice.number(event.entrants.size());
    if (dice.one_in(25)) return request::DeleteTournament{id};
    if (dice.one_in(15)) return request::FinishTournament{id};
    switch (dice.below(8)) {
        case 0: return pick_change_of_plan(stage, event);
        case 1:
        case 2: return request::SetDeputy{id, stage.anybody().player.value_or("p0"), !dice.one_in(3)};
        case 3: return request::SetEntrant{.tournament = id, .entrant = entrant, .withdrawn = dice.one_in(3)};
        case 4: return request::SetEntrant{.tournament = id, .entrant = entrant, .checked_in = true, .calling = false};
        case 5: return request::AddEntrant{id, pick_line(dice)};
        case 6: return request::PreviewRound{id, pick_wish(dice, event)};
        default: return request::PairRound{id, pick_wish(dice, event)};
    }
}

}  // namespace

proto::TournamentPlan pick_plan(Stage& stage) {
    Dice& dice = stage.dice;
    const WallTime today = stage.host.hub().today();
    proto::TournamentPlan plan{.name = pick_line(dice), .system = dice.any<tournament::System>()};
    plan.rounds = dice.number(4);
    plan.is_double = plan.system == tournament::System::round_robin && dice.one_in(4);
    plan.duration = dice.one_of<Duration>({5min, 30min});
    plan.is_online = plan.system == tournament::System::arena || !dice.one_in(4);
    plan.settings = pick_settings(dice);
    plan.settings.rated = dice.one_in(3);
    if (dice.one_in(6)) plan.entry = proto::Entry::approval;
    if (dice.one_in(6)) plan.check_in_from = today + dice.one_of<Duration>({0min, 2min});
    if (dice.one_in(2)) plan.starts = {today + dice.one_of<Duration>({3min, 8min})};
    if (!plan.starts.empty() && dice.one_in(4)) plan.starts.push_back(today + 15min);
    if (plan.starts.empty() == dice.one_in(5)) plan.break_time = dice.one_of<Duration>({0s, 30s, 2min});
    plan.no_show = dice.one_of<Duration>({20s, 5min, 20min});
    return plan;
}

proto::Request pick_direction(Stage& stage, const Tournament& event) {
    if (auto need = stage.dice.one_in(4) ? std::nullopt : find_need(stage.dice, event)) return *need;
    const bool is_about_a_board = event.heading.started && !stage.dice.one_in(3);
    return is_about_a_board ? pick_act_on_a_board(stage.dice, event) : pick_act_on_the_event(stage, event);
}

}  // namespace gomoku::test
