#include "server/core/seeks.hpp"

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

void Seeks::add(Visitor visitor, const proto::Settings& settings) {
    remove(visitor.connection);
    const std::string game = key_of(settings);
    queues_[game].push_back(visitor);
    game_of_.emplace(visitor.connection, game);
}

void Seeks::remove(ConnectionId connection) {
    const auto game = game_of_.extract(connection);
    if (!game) return;
    auto& queue = queues_.at(game.mapped());
    std::erase_if(queue, [connection](Visitor visitor) { return visitor.connection == connection; });
    if (queue.empty()) queues_.erase(game.mapped());
}

}  // namespace gomoku::server
