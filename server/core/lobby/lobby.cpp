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

proto::EncodedPage Lobby::page(Circle circle, Cursor cursor) const {
    proto::EncodedPage page;
    const auto is_in_list = [&](auto place) { return place != listings_.end() && place->first.first == circle; };
    auto place = listings_.upper_bound({circle, cursor});
    for (; is_in_list(place) && page.rooms.size() < page_size; ++place) {
        const Entry& entry = place->second;
        if (entry.text.empty()) entry.text = proto::encode_entry(entry.listing);
        page.rooms.emplace_back(entry.text);
    }
    if (is_in_list(place)) page.next = static_cast<std::uint64_t>(std::prev(place)->first.second);
    return page;
}

void Lobby::list(const proto::RoomState& room, Circle circle) {
    remove_live_game(room.code);
    live_[circle].add(room);
    if (circle) class_of_room_.emplace(room.code, *circle);
    journal_.after_commit([this, circle, listing = listing_of(room)] {
        const auto [entry, is_new] = place_of_.try_emplace(listing.code);
        Place& place = entry->second;
        if (is_new) place.second = Cursor{++listed_};
        if (place.first != circle) listings_.erase(place);
        place.first = circle;
        listings_[place] = {listing};
        pages_changed_ = true;
    });
}

void Lobby::unlist(const std::string& code) {
    remove_live_game(code);
    journal_.after_commit([this, code] {
        const auto place = place_of_.extract(code);
        if (!place) return;
        listings_.erase(place.mapped());
        pages_changed_ = true;
    });
}

void Lobby::watch(ConnectionId connection, Circle circle, Cursor cursor, bool with_live_games) {
    unwatch(connection);
    page_of_[connection] = {circle, cursor};
    watched_[{circle, cursor}].add(connection, serialise(page(circle, cursor)), journal_);
    if (with_live_games) live_viewers_[circle].add(connection, live_games_of(circle), journal_);
}

void Lobby::unwatch(ConnectionId connection) {
    const auto entry = page_of_.extract(connection);
    if (!entry) return;
    const Place& place = entry.mapped();
    live_viewers_[place.first].remove(connection);
    if (live_viewers_[place.first].empty()) live_viewers_.erase(place.first);
    auto& viewers = watched_.at(place);
    viewers.remove(connection);
    if (!viewers.empty()) return;
    watched_.erase(place);
    due_.erase(place);
}

void Lobby::begin_announcing() {
    if (std::exchange(pages_changed_, false)) {
        for (const auto& [place, viewers] : watched_) due_.insert(place);
    }
    if (std::exchange(games_changed_, false)) {
        for (auto& [circle, viewers] : live_viewers_) viewers.refresh(live_games_of(circle), journal_);
    }
}

void Lobby::announce_some() {
    for (std::size_t count = 0; count < pages_per_slice && !due_.empty(); ++count) {
        const Place place = due_.extract(due_.begin()).value();
        watched_.at(place).refresh(serialise(page(place.first, place.second)), journal_);
    }
}

void Lobby::remove_live_game(const std::string& code) {
    const auto entry = class_of_room_.extract(code);
    const auto list = live_.find(entry ? Circle(entry.mapped()) : std::nullopt);
    games_changed_ = true;
    if (list == live_.end()) return;
    list->second.remove(code);
    if (list->second.empty()) live_.erase(list);
}

SharedText Lobby::live_games_of(Circle circle) const {
    return serialise(live_.contains(circle) ? live_.at(circle).most_watched() : proto::EncodedLiveGames());
}

}  // namespace gomoku::server
