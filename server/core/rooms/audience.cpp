#include "server/core/rooms/audience.hpp"

#include <algorithm>

namespace gomoku::server {

void Audience::add(PlayerId player, ConnectionId connection) {
    const Follower follower{player, connection};
    const auto place = std::ranges::lower_bound(followers_, follower);
    if (place != followers_.end() && *place == follower) return;
    if (!includes(player)) ++players_;
    followers_.insert(place, follower);
}

void Audience::remove(PlayerId player, ConnectionId connection) {
    const Follower follower{player, connection};
    const auto place = std::ranges::lower_bound(followers_, follower);
    if (place == followers_.end() || *place != follower) return;
    followers_.erase(place);
    if (!includes(player)) --players_;
}

std::vector<PlayerId> Audience::players() const {
    std::vector<PlayerId> players;
    for (const auto& [player, connection] : followers_) {
        if (players.empty() || players.back() != player) players.push_back(player);
    }
    return players;
}

std::vector<ConnectionId> Audience::connections_of(PlayerId player) const {
    std::vector<ConnectionId> connections;
    std::ranges::transform(followers_of(player), std::back_inserter(connections), &Follower::second);
    return connections;
}

Crowd Audience::all_but(std::initializer_list<std::optional<PlayerId>> players) const {
    Crowd crowd;
    for (const auto& [player, connection] : followers_) {
        if (std::ranges::count(players, player) == 0) crowd.push_back(connection);
    }
    return crowd;
}

Crowd Audience::those_who(const std::function<bool(PlayerId)>& passes) const {
    Crowd crowd;
    for (const auto& [player, connection] : followers_) {
        if (passes(player)) crowd.push_back(connection);
    }
    return crowd;
}

void Audience::send(PlayerId player, const SharedText& message, Journal& journal) const {
    for (const Follower& follower : followers_of(player)) journal.send(follower.second, message);
}

std::span<const Audience::Follower> Audience::followers_of(PlayerId player) const {
    return {std::ranges::lower_bound(followers_, player, {}, &Follower::first),
            std::ranges::upper_bound(followers_, player, {}, &Follower::first)};
}

}  // namespace gomoku::server
