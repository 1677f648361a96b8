#include "server/core/lobby/seeks.hpp"

namespace gomoku::server {
namespace {

/// The encoding names every setting, in a fixed order.
std::string key_of(const proto::Settings& settings) {
    return proto::encode_request(proto::request::Seek{settings});
}

}  // namespace

std::optional<Visitor> Seeks::opponent_for(const proto::Settings& settings,
                                           const std::function<bool(PlayerId)>& fits) const {
    const auto queue = queues_.find(key_of(settings));
    if (queue == queues_.end()) return std::nullopt;
    const auto found = std::ranges::find_if(queue->second, [&](Visitor visitor) { return fits(visitor.player->id); });
    return found == queue->second.end() ? std::nullopt : std::optional(*found);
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

void Seeks::add(Visitor visitor, const proto::Settings& settings) {
    const std::string game = key_of(settings);
    const auto earlier = by_connection_.find(visitor.connection);
    if (earlier != by_connection_.end() && earlier->second.game == game) return;
    end_with_twins(visitor.connection);
    queues_[game].push_back(visitor);
    by_connection_.emplace(visitor.connection, Seek{visitor.player->id, game});
    by_player_.emplace(visitor.player->id, visitor.connection);
}

void Seeks::remove(ConnectionId connection) {
    const auto entry = by_connection_.extract(connection);
    if (!entry) return;
    const Seek& seek = entry.mapped();
    by_player_.erase({seek.player, connection});
    auto& queue = queues_.at(seek.game);
    std::erase_if(queue, [connection](Visitor visitor) { return visitor.connection == connection; });
    if (queue.empty()) queues_.erase(seek.game);
}

void Seeks::end(const std::vector<ConnectionId>& connections, ConnectionId by) {
    for (const ConnectionId connection : connections) {
        remove(connection);
        if (connection != by) journal_.send(connection, serialise(proto::SeekEnded{}));
    }
}

}  // namespace gomoku::server
