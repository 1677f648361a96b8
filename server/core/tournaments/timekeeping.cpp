// The rounds and the arena games that are paired with nobody's asking.

#include "server/core/tournaments/tournaments.hpp"

namespace gomoku::server {

bool Tournaments::is_time_up(const Tournament& event) const {
    const proto::TournamentHeading& heading = event.heading;
    if (!is_arena(event) || !heading.started) return false;
    return around_.effects.wall_time() >= *heading.started + heading.plan.duration ||
           event.rounds.back().games.size() >= most_arena_games;
}

/// The date may be set anew at any moment, so no wait is longer than an idle event's life.
std::optional<Instant> Tournaments::pairing_time(const Entry& entry, Instant now) const {
    const Tournament& event = entry.book.value().event();
    const proto::TournamentHeading& heading = event.heading;
    if (entry.is_pairing || heading.status == tournament::Status::finished) return std::nullopt;
    if (is_arena(event) && heading.started) return is_time_up(event) ? std::nullopt : std::optional(entry.calm_until);
    const bool is_between_rounds = heading.round == 0 || heading.round_ended;
    if (!heading.next_round || !is_between_rounds || heading.is_paused || heading.stuck) return std::nullopt;
    const Duration wait = std::clamp(*heading.next_round - around_.effects.wall_time(), Duration::zero(), idle_life);
    return std::max(now + wait, entry.calm_until);
}

template <typename Result>
void Tournaments::run_pairing(Entry& entry, Work<Result> work,
                              const std::function<void(Scorebook&, const Result&, Instant)>& take) {
    entry.is_pairing = true;
    const auto finish = [this, id = entry.book.value().id(), take](const std::optional<Result>& result, Instant now) {
        Scorebook* book = find(id);
        if (book == nullptr) return;
        by_id_.at(id).is_pairing = false;
        if (result) take(*book, *result, now);
        settle(*book, now);
    };
    around_.jobs.start(std::move(work), finish);
}

void Tournaments::pair_by_itself(Entry& entry, Instant now) {
    Scorebook& book = entry.book.value();
    entry.calm_until = now + arena_pulse;  // Also how soon a pairing that came to nothing is tried again.
    if (auto work = draft_round(book.event(), {})) {
        run_pairing<Draft>(entry, std::move(*work), std::bind_front(&Tournaments::start_by_itself, this));
    } else if (!book.heading().started) {
        start_by_itself(book, {}, now);
    } else if (!book.heading().is_paused) {
        pair_arena(entry);
    }
}

void Tournaments::start_by_itself(Scorebook& book, const Draft& draft, Instant now) const {
    const proto::TournamentHeading& heading = book.heading();
    const bool is_still_due = heading.next_round && heading.next_round <= around_.effects.wall_time();
    if (!is_still_due || heading.is_paused) return;
    const Verdict refusal = start_round(book, draft, nullptr, boards_, now);
    if (!refusal || refusal->code != proto::ErrorCode::not_allowed) return;
    book.change_heading().stuck = refusal->cause;
    book.log(nullptr, {.act = proto::TournamentAct::no_pairing, .round = heading.round + 1, .text = refusal->cause});
}

void Tournaments::pair_arena(Entry& entry) {
    using Games = std::vector<tournament::Board>;
    const Tournament& event = entry.book.value().event();
    std::vector<int> waiting = waiting_in_arena(event, around_.directory);
    if (waiting.size() < 2) return;
    const auto pair = [table = table_of(event), waiting = std::move(waiting)](Workbench&) {
        return tournament::pair_arena(table, waiting);
    };
    const auto seat = [this](Scorebook& book, Games games, Instant now) {
        const proto::TournamentHeading& heading = book.heading();
        if (heading.is_closed || heading.is_paused || is_time_up(book.event())) return;
        const std::vector<int> still_waiting = waiting_in_arena(book.event(), around_.directory);
        const std::set<int> free(still_waiting.begin(), still_waiting.end());
        std::erase_if(games,
                      [&](const auto& game) { return !free.contains(game.opener) || !free.contains(game.other); });
        if (boards_.has_space_for(games.size())) boards_.append(book, games, now);
    };
    run_pairing<Games>(entry, {Lane::pairing, pair}, seat);
}

}  // namespace gomoku::server
