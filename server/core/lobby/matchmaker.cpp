#include "server/core/lobby/matchmaker.hpp"

#include <cmath>

namespace gomoku::server {
namespace {

constexpr Duration retry_interval = std::chrono::seconds(1);

/// A guest counts as a beginner.
double rating_of(const Seeker& seeker) {
    const Account* account = seeker.visitor.player->account();
    return (account != nullptr ? account->rating_in(seeker.settings.rule.known().value()) : RatingRecord())
        .rating.value;
}

bool is_near_enough(double gap, std::chrono::duration<double> wait) {
    return wait >= Matchmaker::longest_choosiness ||
           gap <= Matchmaker::first_gap + Matchmaker::gap_per_second * wait.count();
}

}  // namespace

std::optional<Visitor> Matchmaker::opponent_for(const Seeker& seeker, Instant now) const {
    const Player& player = *seeker.visitor.player;
    std::optional<Visitor> best;
    double best_gap = 0;
    for (const Seeker& other : seeks_.queue_for(player, seeker.settings)) {
        const Player& candidate = *other.visitor.player;
        const double gap = std::abs(rating_of(seeker) - rating_of(other));
        if (best && gap >= best_gap) continue;
        if (seeker.settings.rated && !is_near_enough(gap, now - std::min(seeker.since, other.since))) continue;
        // One who waits may have taken seats meanwhile, on other connections.
        if (candidate.id == player.id || is_either_blocked(player, candidate) || rooms_.check_new_room(candidate.id))
            continue;
        best = other.visitor;
        best_gap = gap;
    }
    return best;
}

void Matchmaker::seek(Visitor visitor, const proto::Settings& settings, Instant now) {
    seeks_.add(visitor, settings, now);
    try_to_pair(visitor.connection, now);
    if (settings.rated && !retry_at_) retry_at_ = now + retry_interval;
}

void Matchmaker::run_due(Instant now) {
    if (!fires(retry_at_, now)) return;
    const std::vector<Seeker> waiting = seeks_.rated_with_company();
    for (const Seeker& seeker : waiting) try_to_pair(seeker.visitor.connection, now);
    if (!waiting.empty()) retry_at_ = now + retry_interval;
}

void Matchmaker::try_to_pair(ConnectionId connection, Instant now) {
    const Seeker* seeker = seeks_.find(connection);
    if (seeker == nullptr || rooms_.check_new_room(seeker->visitor.player->id)) return;
    const auto opponent = opponent_for(*seeker, now);
    if (!opponent) return;
    const std::array pair{*opponent, seeker->visitor};
    const RoomPlan plan{seeker->settings, {*pair[0].player, *pair[1].player}, proto::ColorChoice::random};
    Room& room = rooms_.open(plan, pair, now);
    for (const Visitor each : pair) bring_twins(each, room, now);
}

void Matchmaker::bring_twins(Visitor visitor, Room& room, Instant now) {
    for (const ConnectionId connection : seeks_.with_twins(visitor.connection)) {
        seeks_.remove(connection);
        if (connection != visitor.connection) rooms_.enter({connection, visitor.player}, room, {}, now);
    }
}

}  // namespace gomoku::server
