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
        const auto place = place_of_.find(listing.code);
        put(listing, circle, place != place_of_.end() ? place->second.second : Cursor{++listed_});
    });
}

void Lobby::unlist(const std::string& code) {
    remove_live_game(code);
    journal_.after_commit([this, code] { erase(code); });
}

void Lobby::put(const proto::Listing& listing, Circle circle, Cursor cursor) {
    erase(listing.code);
    place_of_[listing.code] = {circle, cursor};
    listings_[{circle, cursor}] = {listing};
    pages_changed_ = true;
}

void Lobby::erase(const std::string& code) {
    const auto place = place_of_.extract(code);
    if (!place) return;
    listings_.erase(place.mapped());
    pages_changed_ = true;
}

void Lobby::set_shown_games(Shard shard, std::vector<ShownGame> games) {
    shown_elsewhere_[shard] = std::move(games);
    games_changed_ = true;
}

std::vector<ShownGame> Lobby::shown_games() const {
    std::vector<ShownGame> games;
    for (const auto& [circle, list] : live_) list.add_most_watched_to(games, circle);
    return games;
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
    if (live_.contains(circle)) return serialise(live_.at(circle).most_watched());
    std::vector<const ShownGame*> games;
    for (const auto& [shard, shown] : shown_elsewhere_) {
        for (const ShownGame& game : shown) {
            if (game.circle == circle) games.push_back(&game);
        }
    }
    std::ranges::sort(games, std::greater(),
                      [](const ShownGame* game) { return std::tie(game->spectators, game->code); });
    games.resize(std::min(games.size(), LiveList::max_games));
    proto::EncodedLiveGames live;
    for (const ShownGame* game : games) live.games.emplace_back(game->text);
    return serialise(live);
}

}  // namespace gomoku::server
