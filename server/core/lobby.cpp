#include "server/core/lobby.hpp"

#include <limits>
#include <utility>

#include "server/core/numbers.hpp"

namespace gomoku::server {

std::optional<Lobby::Cursor> Lobby::parse_cursor(const std::optional<std::string>& text) {
    if (!text) return Cursor{std::numeric_limits<std::uint64_t>::max()};
    const auto place = parse_number<std::uint64_t>(*text);
    return place ? std::optional(Cursor{*place}) : std::nullopt;
}

proto::RoomPage Lobby::page(Cursor cursor) const {
    proto::RoomPage page;
    auto entry = listings_.upper_bound(cursor);
    for (; entry != listings_.end() && page.rooms.size() < page_size; ++entry) page.rooms.push_back(entry->second);
    if (entry != listings_.end()) page.next = std::to_string(static_cast<std::uint64_t>(std::prev(entry)->first));
    return page;
}

void Lobby::list(proto::Listing listing) {
    const auto [place, is_new] = place_of_.try_emplace(listing.code);
    if (is_new) place->second = Cursor{++listed_};
    proto::Listing& entry = listings_[place->second];
    if (entry == listing) return;
    entry = std::move(listing);
    changed_ = true;
}

void Lobby::unlist(const std::string& code) {
    const auto place = place_of_.extract(code);
    if (!place) return;
    listings_.erase(place.mapped());
    changed_ = true;
}

void Lobby::watch(ConnectionId connection, Cursor cursor) {
    unwatch(connection);
    const proto::RoomPage current = page(cursor);
    WatchedPage& watched = watched_[cursor];
    if (watched.viewers.empty()) watched.shown = current;
    if (watched.shown != current) watched.shown.reset();
    watched.viewers.insert(connection);
    cursor_of_[connection] = cursor;
    journal_.send_unrevealing(connection, serialise(current));
}

void Lobby::unwatch(ConnectionId connection) {
    const auto cursor = cursor_of_.extract(connection);
    if (!cursor) return;
    auto& viewers = watched_.at(cursor.mapped()).viewers;
    viewers.erase(connection);
    if (viewers.empty()) watched_.erase(cursor.mapped());
}

void Lobby::announce_changes() {
    if (!std::exchange(changed_, false)) return;
    for (auto& [cursor, watched] : watched_) {
        proto::RoomPage current = page(cursor);
        if (watched.shown == current) continue;
        const SharedText message = serialise(current);
        for (const ConnectionId viewer : watched.viewers) journal_.send_unrevealing(viewer, message);
        watched.shown = std::move(current);
    }
}

}  // namespace gomoku::server
