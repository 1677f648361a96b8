#include "server/cluster/replica.hpp"

#include "common/overloaded.hpp"

namespace gomoku::server {

std::vector<SecretHash> Replica::tokens_in_use_by(PlayerId player) const {
    std::vector<SecretHash> tokens;
    if (!is_online(player)) return tokens;
    for (const Place& place : places_of_.at(player)) tokens.push_back(present_.at(place).token);
    return tokens;
}

std::vector<proto::Presence> Replica::presences() const {
    std::vector<proto::Presence> presences;
    presences.reserve(present_.size());
    for (const auto& [place, present] : present_) presences.push_back(present.presence);
    return presences;
}

std::vector<RoomCard> Replica::rooms_of(PlayerId player) const {
    std::vector<RoomCard> rooms;
    for (auto seat = seats_.lower_bound({player, {}}); seat != seats_.end() && seat->first == player; ++seat)
        rooms.push_back(folders_.at(index_of(shard_of_room(seat->second))).cards.at(seat->second).room);
    return rooms;
}

std::vector<RoomCard> Replica::all_rooms() const {
    std::vector<RoomCard> rooms;
    for (const Folder& folder : folders_) {
        for (const auto& [code, card] : folder.cards) rooms.push_back(card.room);
    }
    return rooms;
}

std::vector<std::string> Replica::damaged_rooms() const {
    std::vector<std::string> codes;
    for (const Folder& folder : folders_) codes.insert(codes.end(), folder.damaged.begin(), folder.damaged.end());
    return codes;
}

const note::Card* Replica::find(const std::string& code) const {
    const auto& cards = folders_.at(index_of(shard_of_room(code))).cards;
    const auto found = cards.find(code);
    return found != cards.end() ? &found->second : nullptr;
}

std::optional<Replica::Owner> Replica::owner_of(Shard shard) const {
    const Folder& folder = folders_.at(index_of(shard));
    return folder.owner ? std::optional(Owner{*folder.owner, {shard, folder.epoch}}) : std::nullopt;
}

std::size_t Replica::count_ownerless() const {
    return std::ranges::count(folders_, std::optional<NodeId>(), &Folder::owner);
}

bool Replica::knows_every_shard() const {
    return std::ranges::all_of(folders_, &Folder::is_known);
}

bool Replica::hear(NodeId from, const note::FromShard& news) {
    Folder& folder = folders_.at(index_of(news.lease.shard));
    if (std::holds_alternative<note::Holding>(news.content) && news.lease.epoch >= folder.epoch) {
        folder.owner = from;
        folder.epoch = news.lease.epoch;
    }
    if (folder.owner != from || folder.epoch != news.lease.epoch) return false;
    const auto advance = [&](const note::Progress& game) {
        const auto found = folder.cards.find(game.room);
        if (found == folder.cards.end()) return;
        found->second.room.to_act = game.to_act;
        found->second.room.moves = game.moves;
    };
    const Overloaded take{
        [&](const note::Holding& holding) { replace(folder, holding); },
        [&](const note::Card& card) { put(folder, card); },
        [&](const note::Closed& closed) { erase(folder, closed.room); },
        [&](const note::Digest& digest) { std::ranges::for_each(digest.games, advance); },
        [&](const note::Released& /*released*/) { folder.owner.reset(); },
    };
    std::visit(take, news.content);
    return true;
}

/// A roll may be older than a Holding, but then so is its epoch.
void Replica::follow(const Roll& roll) {
    for (std::size_t index = 0; index < shard_count; ++index) {
        Folder& folder = folders_.at(index);
        const Roll::Ownership& stored = roll.shards.at(index);
        if (stored.epoch > folder.epoch || (stored.epoch == folder.epoch && !stored.owner)) folder.owner.reset();
        folder.epoch = std::max(folder.epoch, stored.epoch);
    }
}

void Replica::put_presence(NodeId node, const note::Present& present) {
    const Place place{node, present.connection};
    if (present_.insert_or_assign(place, present).second) places_of_[present.player].push_back(place);
}

void Replica::erase_presence(NodeId node, ConnectionId connection) {
    const auto entry = present_.extract({node, connection});
    if (!entry) return;
    std::vector<Place>& places = places_of_.at(entry.mapped().player);
    std::erase(places, entry.key());
    if (places.empty()) places_of_.erase(entry.mapped().player);
}

void Replica::erase_presences(NodeId node) {
    for (const note::Present& present : presences_on(node)) erase_presence(node, present.connection);
}

std::vector<note::Present> Replica::presences_on(NodeId node) const {
    std::vector<note::Present> found;
    for (auto each = present_.lower_bound({node, {}}); each != present_.end() && each->first.first == node; ++each)
        found.push_back(each->second);
    return found;
}

void Replica::replace(Folder& folder, const note::Holding& holding) {
    std::set<std::string> gone;
    for (const auto& [code, card] : folder.cards) gone.insert(code);
    for (const note::Card& card : holding.cards) {
        gone.erase(card.room.listing.code);
        put(folder, card);
    }
    for (const std::string& code : gone) erase(folder, code);
    folder.damaged = holding.damaged;
    folder.is_known = true;
}

void Replica::put(Folder& folder, const note::Card& card) {
    const auto before = folder.cards.extract(card.room.listing.code);
    if (before) unindex(before.mapped().room);
    folder.cards.emplace(card.room.listing.code, card);
    index(card.room);
    watcher_(before ? &before.mapped() : nullptr, &card);
}

void Replica::erase(Folder& folder, const std::string& code) {
    std::erase(folder.damaged, code);
    const auto before = folder.cards.extract(code);
    if (!before) return;
    unindex(before.mapped().room);
    watcher_(&before.mapped(), nullptr);
}

void Replica::index(const RoomCard& room) {
    for (const Seat seat : both_seats) {
        if (const auto holder = room.holder_of(seat)) seats_.emplace(*holder, room.listing.code);
    }
    if (room.invited) invited_.insert(*room.invited);
}

void Replica::unindex(const RoomCard& room) {
    for (const Seat seat : both_seats) {
        if (const auto holder = room.holder_of(seat)) seats_.erase({*holder, room.listing.code});
    }
    if (room.invited) invited_.erase(invited_.find(*room.invited));
}

}  // namespace gomoku::server
