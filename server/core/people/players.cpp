#include "server/core/people/players.hpp"

#include <utility>

#include "server/core/base/timetable.hpp"

namespace gomoku::server {
namespace {

/// Moves wait while players are deleted, so a backlog goes in small parts.
constexpr std::size_t players_per_sweep = 200;
constexpr Duration pause_after_a_failed_sweep = std::chrono::minutes(10);

}  // namespace

const Player* Players::find(PlayerId id) const {
    const auto found = by_id_.find(id);
    return found == by_id_.end() ? nullptr : &found->second.player;
}

void Players::connect(Caller& caller, const Arrival& arrival, const std::optional<KnownPlayer>& stored) {
    Entry& entry = by_id_.try_emplace(arrival.player.id, Entry{.player = arrival.player}).first->second;
    const bool is_kept = stored && stored->has_played;
    const bool lists_devices = arrival.player.account() != nullptr;
    if (!is_kept || lists_devices || stored->player != arrival.player || entry.player != arrival.player)
        journal_.record(arrival);
    entry.player = arrival.player;
    entry.has_played = entry.has_played || is_kept;
    entry.callers.push_back(&caller);
    caller.player = &entry.player;
}

void Players::admit(Caller& visit, const Player& player) {
    Entry& entry = by_id_[player.id];
    entry.player = player;
    entry.visits.push_back(visit.connection);
    visit.player = &entry.player;
}

std::vector<Visitor> Players::visitors_of(PlayerId id) const {
    if (!contains(id)) return {};
    const Entry& entry = by_id_.at(id);
    std::vector<Visitor> visitors;
    std::ranges::transform(entry.callers, std::back_inserter(visitors), &Caller::visitor);
    for (const ConnectionId visit : entry.visits) visitors.push_back({visit, &entry.player});
    return visitors;
}

void Players::tell(PlayerId id, const SharedText& message) const {
    for (const Caller* caller : callers_of(id)) journal_.send(caller->connection, message);
}

std::vector<Caller*> Players::callers_of(PlayerId id) const {
    return contains(id) ? by_id_.at(id).callers : std::vector<Caller*>();
}

std::vector<const Caller*> Players::callers() const {
    std::vector<const Caller*> all;
    for (const auto& [id, entry] : by_id_) all.insert(all.end(), entry.callers.begin(), entry.callers.end());
    return all;
}

std::optional<Player> Players::refresh(const Player& player, WallTime today) {
    note_change(player.id);
    const auto found = by_id_.find(player.id);
    if (found == by_id_.end()) return std::nullopt;
    Player before = found->second.player;
    found->second.player.follow(player, today);
    return before;
}

void Players::disconnect(const Caller& caller, Instant now) {
    const PlayerId id = caller.player->id;
    Entry& entry = by_id_.at(id);
    std::erase(entry.visits, caller.connection);
    if (std::erase(entry.callers, &caller) > 0 && entry.callers.empty() && !entry.has_played) {
        journal_.record(Sighting{id, now});
        sweep_by(now + limits_.unplayed_player_life);
    }
    drop_if_gone(id);
}

std::vector<std::string> Players::seats_of(PlayerId id) const {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return {};
    return {found->second.seats.begin(), found->second.seats.end()};
}

void Players::add_seat(const Player& player, const std::string& room) {
    by_id_.try_emplace(player.id, Entry{.player = player}).first->second.seats.insert(room);
}

void Players::remove_seat(PlayerId id, const std::string& room) {
    by_id_.at(id).seats.erase(room);
    drop_if_gone(id);
}

void Players::note_debut(PlayerId id) {
    if (!std::exchange(by_id_.at(id).has_played, true)) journal_.record(Debut{id});
}

void Players::run_due(Instant now) {
    if (!fires(sweep_at_, now)) return;
    const auto list = [](Workbench& bench) { return bench.store().list_unplayed_players(players_per_sweep); };
    const auto forget = [this](const std::optional<std::vector<UnplayedPlayer>>& oldest, Instant then) {
        if (oldest) {
            forget_the_overdue(*oldest, then);
        } else {
            sweep_by(then + pause_after_a_failed_sweep);
        }
    };
    // Otherwise it would find again those whom the last sweep has dealt with.
    journal_.after_commit([=, this] { jobs_.start(Work<std::vector<UnplayedPlayer>>{Lane::lookup, list}, forget); });
}

void Players::drop_if_gone(PlayerId id) {
    const Entry& entry = by_id_.at(id);
    if (entry.callers.empty() && entry.visits.empty() && entry.seats.empty()) by_id_.erase(id);
}

void Players::forget_the_overdue(const std::vector<UnplayedPlayer>& oldest, Instant now) {
    for (const UnplayedPlayer& player : oldest) {
        const Instant due = player.last_seen + limits_.unplayed_player_life;
        if (due > now) {
            sweep_by(due);
            return;
        }
        if (directory_.is_online(player.id) || !directory_.rooms_of(player.id).empty()) {
            journal_.record(Sighting{player.id, now});
            sweep_by(now + limits_.unplayed_player_life);
        } else {
            journal_.record(ForgottenPlayer{player});
        }
    }
    if (oldest.size() == players_per_sweep) sweep_by(now);
}

}  // namespace gomoku::server
