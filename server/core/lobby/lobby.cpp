#include "server/core/lobby/lobby.hpp"

#include <limits>
#include <utility>

#include "common/numbers.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t pages_per_slice = 2;

}  // namespace

std::optional<Lobby::Cursor> Lobby::parse_cursor(const std::optional<std::string>& text) {
    if (!text) return Cursor{std::numeric_limits<std::uint64_t>::max()};
    const auto place = parse_number<std::uint64_t>(*text);
    return place ? std::optional(Cursor{*place}) : std::nullopt;
}

proto::EncodedPage Lobby::page(Cursor cursor) const {
    proto::EncodedPage page;
    auto place = listings_.upper_bound(cursor);
    for (; place != listings_.end() && page.rooms.size() < page_size; ++place) {
        const Entry& entry = place->second;
        if (entry.text.empty()) entry.text = proto::encode_entry(entry.listing);
        page.rooms.emplace_back(entry.text);
    }
    if (place != listings_.end()) page.next = static_cast<std::uint64_t>(std::prev(place)->first);
    return page;
}

void Lobby::list(const proto::RoomState& room) {
    live_.update(room);
    games_changed_ = true;
    journal_.after_commit([this, listing = listing_of(room)] {
        const auto [place, is_new] = place_of_.try_emplace(listing.code);
        if (is_new) place->second = Cursor{++listed_};
        listings_[place->second] = {listing};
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
    watched_[cursor].add(connection, serialise(page(cursor)), journal_);
    if (with_live_games) live_viewers_.add(connection, serialise(live_.most_watched()), journal_);
}

void Lobby::unwatch(ConnectionId connection) {
    const auto cursor = cursor_of_.extract(connection);
    if (!cursor) return;
    live_viewers_.remove(connection);
    auto& viewers = watched_.at(cursor.mapped());
    viewers.remove(connection);
    if (!viewers.empty()) return;
    watched_.erase(cursor.mapped());
    due_.erase(cursor.mapped());
}

void Lobby::begin_announcing() {
    if (std::exchange(pages_changed_, false)) {
        for (const auto& [cursor, viewers] : watched_) due_.insert(cursor);
    }
    if (std::exchange(games_changed_, false) && !live_viewers_.empty())
        live_viewers_.refresh(serialise(live_.most_watched()), journal_);
}

void Lobby::announce_some() {
    for (std::size_t count = 0; count < pages_per_slice && !due_.empty(); ++count) {
        const Cursor cursor = due_.extract(due_.begin()).value();
        watched_.at(cursor).refresh(serialise(page(cursor)), journal_);
    }
}

}  // namespace gomoku::server
