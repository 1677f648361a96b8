#include "client/desktop/tournament/tournament_wording.hpp"

#include <algorithm>

#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wall_time.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

using tournament::System;
using tournament::Tiebreak;

QString TournamentWording::system(System system) {
    switch (system) {
        case System::round_robin: return t("Round robin");
        case System::knockout: return t("Knockout");
        case System::arena: return t("Arena");
        case System::swiss: break;
    }
    return t("Swiss");
}

QString TournamentWording::tiebreak(Tiebreak tiebreak) {
    switch (tiebreak) {
        case Tiebreak::buchholz: return t("Buchholz");
        case Tiebreak::buchholz_cut1: return t("Buchholz cut 1");
        case Tiebreak::buchholz_median: return t("Median Buchholz");
        case Tiebreak::buchholz_cuts: return t("Buchholz cuts");
        case Tiebreak::sonneborn_berger: return t("Sonneborn-Berger");
        case Tiebreak::wins: return t("Number of wins");
        case Tiebreak::progressive: return t("Progressive score");
        case Tiebreak::mutual: break;
    }
    return t("Direct encounter");
}

QString TournamentWording::progress(tournament::Status status, int round, int rounds) {
    if (status == tournament::Status::finished) return t("Finished");
    if (status == tournament::Status::open) return t("Not begun");
    return rounds > 0 ? t("Round {round} of {rounds}", {{"round", round}, {"rounds", rounds}}) : t("Under way");
}

QString TournamentWording::outlook(const proto::TournamentState& state, WallTime now) {
    const proto::TournamentHeading& heading = state.heading;
    if (heading.status == tournament::Status::finished) return {};
    if (heading.is_paused) return t("Paused by the arbiter");
    if (heading.plan.system == System::arena && heading.started) {
        const WallTime end = *heading.started + heading.plan.duration;
        return now < end ? t("Games are paired until {time}.", {{"time", time(end, now)}})
                         : t("The last games are being played.");
    }
    if (state.pairings.empty()) return next_round(heading, now);
    const auto unfinished =
        std::ranges::count_if(state.pairings.back().games, [](const auto& game) { return !game.result; });
    if (unfinished == 0) return next_round(heading, now);
    QStringList lines{t("Games without a result: {count}", {{"count", unfinished}})};
    if (heading.round < std::min<std::ptrdiff_t>(std::ssize(heading.plan.starts), heading.plan.rounds)) {
        const WallTime start = heading.plan.starts[std::max(heading.round, 0)];
        if (start > now)
            lines << t("Round {round} starts at {time}.", {{"round", heading.round + 1}, {"time", time(start, now)}});
    }
    return lines.join('\n');
}

QString TournamentWording::next_round(const proto::TournamentHeading& heading, WallTime now) {
    const int round = heading.round + 1;
    if (!heading.next_round || heading.stuck) return t("The arbiter starts round {round}.", {{"round", round}});
    const Duration wait = *heading.next_round - now;
    if (wait <= Duration::zero()) return t("Round {round} is about to start.", {{"round", round}});
    const QString when = time(*heading.next_round, now);
    if (wait >= std::chrono::hours(1)) return t("Round {round} starts at {time}.", {{"round", round}, {"time", when}});
    const QString left = RulesWording::time(std::chrono::ceil<std::chrono::seconds>(wait)).section('.', 0, 0);
    return t("Round {round} starts in {left} ({time}).", {{"round", round}, {"time", when}, {"left", left}});
}

QString TournamentWording::stage(const proto::TournamentState& state, const Participation& mine, WallTime now) {
    const proto::TournamentHeading& heading = state.heading;
    if (!heading.plan.is_online) return t("This tournament is played on real boards. The arbiter enters its players.");
    switch (mine.stage) {
        case Stage::onlooker:
            return heading.status == tournament::Status::finished ? QString() : t("Entries are closed.");
        case Stage::may_enter:
            return heading.plan.entry == proto::Entry::approval ? t("The arbiter approves each entry.")
                                                                : t("You have not entered this tournament.");
        case Stage::applicant: return t("You have applied. The arbiter will decide.");
        case Stage::barred: return t("The arbiter has withdrawn you.");
        case Stage::withdrawn: return t("You are withdrawn, and will not be paired.");
        case Stage::awaits_check_in:
            return t("You have entered. Check in from {time}, or you will not be paired.",
                     {{"time", time(heading.plan.check_in_from.value(), now)}});
        case Stage::must_check_in: return t("Check in before the first round, or you will not be paired.");
        case Stage::playing: return t("Your game in round {round} has begun.", {{"round", heading.round}});
        case Stage::has_bye: return t("You have a bye in round {round}.", {{"round", heading.round}});
        case Stage::knocked_out: return t("You have been knocked out.");
        case Stage::done: return {};
        case Stage::waiting: break;
    }
    const bool is_last_round = heading.round > 0 && heading.round == heading.plan.rounds;
    return is_last_round ? t("You have played your last round.")
                         : t("You have entered. Keep this window open, and it will take you to your board.");
}

QString TournamentWording::place(const proto::TournamentState& state, const Participation& mine) {
    if (mine.entrant == nullptr || state.heading.round == 0) return {};
    if (mine.place == nullptr) return t("You are not among the first {count}.", {{"count", state.standings.size()}});
    return t("You are in place {rank}. Points: {points}",
             {{"rank", mine.place->rank}, {"points", Wording::points(mine.place->points)}});
}

QString TournamentWording::obstacle(const TournamentWatch::Obstacle& obstacle) {
    if (const auto* error = std::get_if<proto::Error>(&obstacle)) {
        if (error->code == proto::ErrorCode::no_such_tournament) {
            return Wording::error(*error) + '\n' +
                   t("It may have been deleted, or the link is mistyped. A class's tournament is seen only by that "
                     "class.");
        }
        return error->code == proto::ErrorCode::account_needed
                   ? t("This server admits no guests. Sign in to play or watch.")
                   : Wording::error(*error);
    }
    if (const auto* trouble = std::get_if<FetchTrouble>(&obstacle))
        return ReplayWording::trouble(*trouble, Wording::error({proto::ErrorCode::no_such_tournament}));
    return t("This tournament has been deleted.");
}

QString TournamentWording::time(WallTime time, WallTime now) {
    return local_time(time).toString(local_time(time).date() == local_time(now).date() ? "HH:mm" : "yyyy-MM-dd HH:mm");
}

}  // namespace gomoku::desktop
