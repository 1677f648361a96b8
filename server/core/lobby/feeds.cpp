#include "server/core/lobby/feeds.hpp"

#include <utility>

namespace gomoku::server {
namespace {

/// About a millisecond's work.
constexpr std::size_t seats_per_slice = 50;

}  // namespace

void Feeds::watch(Visitor visitor, const proto::HeldSeats& seats) {
    by_player_[visitor.player->id].viewers.add(visitor.connection, serialise(seats), journal_);
}

void Feeds::unwatch(Visitor visitor) {
    const auto feed = by_player_.find(visitor.player->id);
    if (feed == by_player_.end()) return;
    feed->second.viewers.remove(visitor.connection);
    if (!feed->second.viewers.empty()) return;
    changed_.erase(feed->first);
    due_.erase(feed->first);
    by_player_.erase(feed);
}

void Feeds::note_room_of(PlayerId player) {
    if (by_player_.contains(player)) changed_.insert(player);
}

void Feeds::note_end(const rumour::GameListed& game) {
    if (game.is_public) has_public_game_ = !by_player_.empty();
    for (const PlayerId player : {game.black, game.white}) {
        if (const auto feed = by_player_.find(player); feed != by_player_.end()) feed->second.has_own_game = true;
        note_room_of(player);
    }
}

void Feeds::begin_announcing() {
    due_.merge(std::exchange(changed_, {}));
    if (!std::exchange(has_public_game_, false)) return;
    Crowd others;
    for (const auto& [player, feed] : by_player_) {
        if (!feed.has_own_game) std::ranges::copy(feed.viewers.crowd(), std::back_inserter(others));
    }
    journal_.send_to_crowd(std::move(others), serialise(proto::ArchiveChanged{.mine = false}));
}

void Feeds::announce_some(const std::function<proto::HeldSeats(PlayerId)>& seats_of) {
    for (std::size_t work = 0; work < seats_per_slice && !due_.empty(); ++work) {
        const PlayerId player = due_.extract(due_.begin()).value();
        Feed& feed = by_player_.at(player);
        const proto::HeldSeats seats = seats_of(player);
        work += seats.rooms.size();
        feed.viewers.refresh(serialise(seats), journal_);
        if (std::exchange(feed.has_own_game, false))
            journal_.send_to_crowd(feed.viewers.crowd(), serialise(proto::ArchiveChanged{.mine = true}));
    }
}

}  // namespace gomoku::server
