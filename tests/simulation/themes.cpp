#include "tests/simulation/themes.hpp"

#include "tests/simulation/tournaments/parts.hpp"

namespace gomoku::test {
namespace {

Cast cast_for_rooms(Stage& stage) {
    Cast cast{.script = play_in_rooms(stage)};
    for (const auto make : {check_rooms, check_clocks, check_delays}) cast.checks.push_back(make(stage));
    return cast;
}

Cast cast_for_tournaments(Stage& stage) {
    Cast cast = cast_for_rooms(stage);
    auto first = std::make_unique<Chronicle>(stage);
    const Chronicle& chronicle = *first;
    cast.checks.push_back(std::move(first));
    for (const auto make : {check_answers, check_boards, check_results}) cast.checks.push_back(make(stage, chronicle));
    cast.script = hold_tournaments(stage, chronicle);
    return cast;
}

/// Its limits are tight enough that each quota is met now and then.
Theme rooms_theme() {
    return {.people = 5,
            .steps = 2000,
            .limits = {.unplayed_player_life = player_life,
                       .seats_per_player = 6,
                       .requests_per_second = 20,
                       .request_burst = 20,
                       .new_players_per_hour = 4,
                       .new_rooms_per_hour = 12,
                       .new_games_per_hour = 15,
                       .failed_joins_per_hour = 10,
                       .chat_lines_per_minute = 1},
            .cast = cast_for_rooms,
            .musts = {"crashes", "freezes", "failed commits", "failed jobs", "dropped links", "refusals by a quota",
                      "games ended by five", "games ended by time", "delayed moves by room", "delayed moves by update",
                      "delayed moves by live", "delayed moves just after a restart", "delayed lines by chat",
                      "delayed lines by chat_history", "views that had caught up"}};
}

std::vector<std::string> musts_of_tournaments() {
    std::vector<std::string> musts{"byes that were asked for",
                                   "changes of a rating",
                                   "corrections",
                                   "crashes that lost a change of an event",
                                   "deciding games",
                                   "delayed moves by tournament_boards",
                                   "events that came back into memory",
                                   "events that were stuck",
                                   "late entries",
                                   "live views of officials",
                                   "missed check-ins",
                                   "no-shows after a restart",
                                   "no-shows of both",
                                   "no-shows of one",
                                   "pages compared",
                                   "rated games forfeited after two moves",
                                   "results by a game",
                                   "results by a ruling",
                                   "updates compared"};
    for (const std::string_view each : {"swiss", "round_robin", "knockout", "arena"}) {
        const std::string finished = "finished " + std::string(each);
        for (const char* way : {" online", " by the clock"}) musts.push_back(finished + way);
        if (each != "arena") musts.push_back(finished + " on real boards");
    }
    for (const std::string type :
         {"add_entrant", "add_time", "admit_entrant", "call_arbiter", "delete_account", "delete_tournament",
          "finish_tournament", "leave_tournament", "pair_round", "pause_games", "preview_round", "rename",
          "replay_game", "set_deputy", "set_entrant", "set_tournament", "tell_players", "unpair_round"})
        musts.push_back("granted " + type);
    return musts;
}

Theme tournaments_theme() {
    return {.people = 8,
            .steps = 3000,
            .limits = {.unplayed_player_life = player_life},
            .cast = cast_for_tournaments,
            .musts = musts_of_tournaments()};
}

}  // namespace

std::optional<Theme> find_theme(std::string_view name) {
    if (name == "rooms") return rooms_theme();
    if (name == "tournaments") return tournaments_theme();
    return std::nullopt;
}

}  // namespace gomoku::test
