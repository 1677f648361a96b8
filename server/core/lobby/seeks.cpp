#include "server/core/lobby/seeks.hpp"

namespace gomoku::server {
namespace {

/// The encoding names every setting, in a fixed order.
std::string key_of(const Player& player, const proto::Settings& settings) {
    const auto circle = static_cast<std::int64_t>(circle_of(player).value_or(ClassId{}));
    return proto::encode_request(proto::request::Seek{settings}) + std::to_string(circle);
}

}  // namespace

std::span<const Seeker> Seeks::queue_for(const Player& player, const proto::Settings& settings) const {
    const auto queue = queues_.find(key_of(player, settings));
    return queue == queues_.end() ? std::span<const Seeker>() : queue->second;
}

std::vector<Seeker> Seeks::rated_with_company() const {
    std::vector<Seeker> seekers;
    for (const auto& [game, queue] : queues_) {
        if (queue.size() > 1 && queue.front().settings.rated) seekers.insert(seekers.end(), queue.begin(), queue.end());
    }
    return seekers;
}

const Seeker* Seeks::find(ConnectionId connection) const {
    const auto seek = by_connection_.find(connection);
    if (seek == by_connection_.end()) return nullptr;
    const auto is_it = [connection](const Seeker& seeker) { return seeker.visitor.connection == connection; };
    return &*std::ranges::find_if(queues_.at(seek->second.game), is_it);
}

std::vector<ConnectionId> Seeks::connections_of(PlayerId player) const {
    std::vector<ConnectionId> connections;
    for (auto each = by_player_.lower_bound({player, {}}); each != by_player_.end() && each->first == player; ++each)
        connections.push_back(each->second);
    return connections;
}

std::vector<ConnectionId> Seeks::with_twins(ConnectionId connection) const {
    const auto seek = by_connection_.find(connection);
    if (seek == by_connection_.end()) return {};
    std::vector<ConnectionId> twins = connections_of(seek->second.player);
    std::erase_if(twins, [&](ConnectionId each) { return by_connection_.at(each).game != seek->second.game; });
    return twins;
}

void Seeks::add(Visitor visitor, const proto::Settings& settings, Instant now) {
    const std::string game = key_of(*visitor.player, settings);
    const auto earlier = by_connection_.find(visitor.connection);
    if (earlier != by_connection_.end() && earlier->second.game == game) return;
    end_with_twins(visitor.connection);
    queues_[game].push_back({visitor, settings, now});
    by_connection_.emplace(visitor.connection, Seek{visitor.player->id, game});
    by_player_.emplace(visitor.player->id, visitor.connection);
}

void Seeks::remove(ConnectionId connection) {
    const auto entry = by_connection_.extract(connection);
    if (!entry) return;
    const Seek& seek = entry.mapped();
    by_player_.erase({seek.player, connection});
    auto& queue = queues_.at(seek.game);
    std::erase_if(queue, [connection](const Seeker& seeker) { return seeker.visitor.connection == connection; });
    if (queue.empty()) queues_.erase(seek.game);
}

void Seeks::end(const std::vector<ConnectionId>& connections, std::optional<ConnectionId> by) {
    for (const ConnectionId connection : connections) {
        remove(connection);
        if (connection != by) journal_.send(connection, serialise(proto::SeekEnded{}));
    }
}

}  // namespace gomoku::server
