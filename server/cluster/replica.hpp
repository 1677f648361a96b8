#pragma once

#include <functional>
#include <unordered_map>

#include "server/cluster/notes.hpp"

namespace gomoku::server {

/// This server's copy of who is where in the whole service. A shard's cards stay while it has no owner, since its rooms
/// will be back.
class Replica final : public Directory {
public:
    struct Owner {
        NodeId node{};
        Lease lease;

        bool operator==(const Owner&) const = default;
    };

    /// Hears of each room that comes, changes or goes. One of the two may be null.
    using Watcher = std::function<void(const note::Card* before, const note::Card* after)>;

    explicit Replica(Watcher watcher) : watcher_(std::move(watcher)) {}

    bool is_online(PlayerId player) const override { return places_of_.contains(player); }
    std::vector<SecretHash> tokens_in_use_by(PlayerId player) const override;
    std::vector<proto::Presence> presences() const override;
    std::vector<RoomCard> rooms_of(PlayerId player) const override;
    std::size_t count_challenges_to(PlayerId player) const override { return invited_.count(player); }
    std::vector<RoomCard> all_rooms() const override;
    std::vector<std::string> damaged_rooms() const override;

    /// Precondition: it is a code as parse_room_code() gives it.
    const note::Card* find(const std::string& code) const;

    /// Nothing unless it is ready to serve.
    std::optional<Owner> owner_of(Shard shard) const;
    std::size_t count_ownerless() const;

    /// False until each shard has been heard of.
    bool knows_every_shard() const;

    /// False if that lease is over, or its Holding has yet to come: what it says is then ignored.
    bool hear(NodeId from, const note::FromShard& news);

    /// Forgets the owners that the database knows no more.
    void follow(const Roll& roll);

    void put_presence(NodeId node, const note::Present& present);
    void erase_presence(NodeId node, ConnectionId connection);
    void erase_presences(NodeId node);

    /// Empty for a server of which none is known.
    std::vector<note::Present> presences_on(NodeId node) const;

private:
    struct Folder {
        std::optional<NodeId> owner;
        std::int64_t epoch = 0;
        bool is_known = false;
        std::unordered_map<std::string, note::Card> cards;
        std::vector<std::string> damaged;
    };

    using Place = std::pair<NodeId, ConnectionId>;

    void replace(Folder& folder, const note::Holding& holding);
    void put(Folder& folder, const note::Card& card);
    void erase(Folder& folder, const std::string& code);
    void index(const RoomCard& room);
    void unindex(const RoomCard& room);

    Watcher watcher_;
    std::array<Folder, shard_count> folders_;
    std::set<std::pair<PlayerId, std::string>> seats_;
    std::multiset<PlayerId> invited_;
    std::map<Place, note::Present> present_;
    std::unordered_map<PlayerId, std::vector<Place>> places_of_;
};

}  // namespace gomoku::server
