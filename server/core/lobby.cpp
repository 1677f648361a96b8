#include "server/core/lobby.hpp"

#include <limits>
#include <utility>

#include "common/numbers.hpp"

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

void Lobby::list(const proto::RoomState& room) {
    live_.update(room);
    games_changed_ = true;
    journal_.after_commit([this, listing = listing_of(room)] {
        const auto [place, is_new] = place_of_.try_emplace(listing.code);
        if (is_new) place->second = Cursor{++listed_};
        listings_[place->second] = listing;
        pages_changed_ = true;
    });
}

void Lobby::unlist(const std::string& code) {
    live_.remove(code);
    games_changed_ = true;
    journal_.after_commit([this, code] {
        const auto place = place_of_.extract(code);
        if (!place) return;
        listings_.erase(place.mapped());
        pages_changed_ = true;
    });
}

void Lobby::watch(ConnectionId connection, Cursor cursor, bool with_live_games) {
    unwatch(connection);
    cursor_of_[connection] = cursor;
    watched_[cursor].add(connection, page(cursor), journal_);
    if (with_live_games) live_viewers_.add(connection, live_.most_watched(), journal_);
}

void Lobby::unwatch(ConnectionId connection) {
    const auto cursor = cursor_of_.extract(connection);
    if (!cursor) return;
    live_viewers_.remove(connection);
    auto& viewers = watched_.at(cursor.mapped());
    viewers.remove(connection);
    if (viewers.empty()) watched_.erase(cursor.mapped());
}

void Lobby::announce_changes() {
    if (std::exchange(pages_changed_, false)) {
        for (auto& [cursor, viewers] : watched_) viewers.refresh(page(cursor), journal_);
    }
    if (std::exchange(games_changed_, false)) live_viewers_.refresh(live_.most_watched(), journal_);
}

}  // namespace gomoku::server
