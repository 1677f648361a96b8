#include "server/net/http/tournament_files.hpp"

#include "common/record/dates.hpp"
#include "common/record/sgf.hpp"
#include "common/tournament/csv.hpp"
#include "common/tournament/trf.hpp"
#include "server/core/rooms/fixture.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace gomoku::server {
namespace {

std::string trf_date(std::optional<WallTime> time) {
    std::string day = time ? record::day_of(*time) : "";
    std::ranges::replace(day, '-', '/');
    return day;
}

std::string time_control_of(const std::optional<TimeControl>& clock) {
    const auto seconds = [](Duration time) {
        return std::to_string(std::chrono::floor<std::chrono::seconds>(time).count());
    };
    return clock ? seconds(clock->initial) + '+' + seconds(clock->increment) : "";
}

Result result_of(tournament::Outcome outcome, Seat black) {
    if (outcome == tournament::Outcome::both_forfeit) return {.reason = Reason::aborted};
    const auto winner = winner_of(outcome);
    if (!winner) return {.reason = Reason::arbiter};
    return {color_of(*winner, black), has_forfeited(other(*winner), outcome) ? Reason::abandoned : Reason::arbiter};
}

record::Record record_of(const Tournament& event, const proto::PairedGame& game, Store& store) {
    const PerSeat<const proto::Entrant*> players{find_entrant(event, game.opener), find_entrant(event, game.other)};
    const auto archived = game.game ? store.find_game(*game.game) : std::nullopt;
    record::Record record{.rules = rules_of(event.heading.plan.settings)};
    if (archived) record = to_record(*archived).value();
    const Seat black = archived && archived->black.id == players.second->player ? Seat::second : Seat::first;
    record.black = players[black]->name;
    record.white = players[other(black)]->name;
    record.event = event.heading.plan.name;

    const Result counted = result_of(game.result.value(), black);
    const auto is_void = [](const Result& result) { return result.reason == Reason::aborted; };
    if (!record.result || record.result->winner != counted.winner || is_void(*record.result) != is_void(counted))
        record.result = counted;
    return record;
}

}  // namespace

std::string trf_of(const Tournament& event) {
    const proto::TournamentHeading& heading = event.heading;
    const bool is_finished = heading.status == tournament::Status::finished;
    const auto arbiter = std::ranges::find(event.posts, Post::arbiter, [](const auto& post) { return post.second; });
    return write_trf(table_of(event),
                     {.name = heading.plan.name,
                      .arbiter = arbiter != event.posts.end() ? event.players.at(arbiter->first).name : "",
                      .start_date = trf_date(heading.started),
                      .end_date = trf_date(is_finished ? heading.round_ended : std::nullopt),
                      .time_control = time_control_of(heading.plan.settings.clock)});
}

std::string csv_of(const Tournament& event) {
    return write_csv(table_of(event));
}

std::string sgf_of(const Tournament& event, Store& store) {
    std::string text;
    for (std::size_t round = 0; round < event.rounds.size(); ++round) {
        for (const proto::PairedGame& game : event.rounds[round].games) {
            if (!game.result) continue;
            record::Record record = record_of(event, game, store);
            record.round = std::to_string(round + 1);
            text += record::write_sgf(record).text;
        }
    }
    return text;
}

}  // namespace gomoku::server
