#pragma once

#include <set>
#include <unordered_map>

#include "server/core/base/caller.hpp"
#include "server/core/base/directory.hpp"
#include "server/core/base/jobs.hpp"
#include "server/core/base/journal.hpp"
#include "server/core/base/timed.hpp"

namespace gomoku::server {

/// Those who are connected or seated. Everyone else is in the store alone, from which those who never played are
/// removed in time. What a job has read of a player may be outdated when it arrives, so nobody is forgotten on its word
/// alone.
class Players final : public Timed {
public:
    /// Who was connected is not stored, so after a restart everybody has this long to come back.
    static constexpr Duration time_to_return = std::chrono::minutes(10);

    Players(const Limits& limits, const Directory& directory, Journal& journal, Jobs& jobs)
        : limits_(limits), directory_(directory), journal_(journal), jobs_(jobs) {}

    void begin_sweeping(Instant now) { sweep_by(now + std::min(time_to_return, limits_.unplayed_player_life)); }

    std::size_t size() const { return by_id_.size(); }
    bool contains(PlayerId id) const { return by_id_.contains(id); }
    bool has_room_for(PlayerId id) const { return size() < limits_.players || contains(id); }

    /// Null for anyone else.
    const Player* find(PlayerId id) const;
    bool is_connected(PlayerId id) const { return contains(id) && !by_id_.at(id).callers.empty(); }

    /// Gives the caller its player, and stores what is new beside `stored`, which was found by the same token. Both
    /// stay where they are until disconnect().
    void connect(Caller& caller, const Arrival& arrival, const std::optional<KnownPlayer>& stored);
    void disconnect(const Caller& caller, Instant now);

    /// Likewise for a visit to a shard. That is none of the callers, since its front tells it what concerns its player.
    void admit(Caller& visit, const Player& player);
    std::vector<Visitor> visitors_of(PlayerId id) const;  ///< Of both kinds.

    /// Sends to each of the player's callers.
    void tell(PlayerId id, const SharedText& message) const;
    std::vector<Caller*> callers_of(PlayerId id) const;
    std::vector<const Caller*> callers() const;

    /// Takes what a transaction has made of a player. Gives them as they were, if they are here.
    std::optional<Player> refresh(const Player& player, WallTime today);

    /// Counts the changes to players and their tokens, so that a job can tell whether what it read still holds.
    std::uint64_t revision() const { return revision_; }
    void note_change(PlayerId id) { changed_at_.at(slot_of(id)) = ++revision_; }
    bool may_have_changed(PlayerId id, std::uint64_t since) const { return changed_at_.at(slot_of(id)) > since; }

    /// The codes of the rooms.
    std::vector<std::string> seats_of(PlayerId id) const;
    void add_seat(const Player& player, const std::string& room);
    void remove_seat(PlayerId id, const std::string& room);

    /// Keeps the player for good. Precondition: they are connected or seated.
    void note_debut(PlayerId id);

    std::optional<Instant> next_due() const override { return sweep_at_; }
    void run_due(Instant now) override;

private:
    struct Entry {
        Player player;
        std::set<std::string> seats;
        std::vector<Caller*> callers;
        std::vector<ConnectionId> visits;
        bool has_played = false;  ///< False if that is not known.
    };

    /// Players share these, which bounds their number at the price of a rare needless second reading.
    static constexpr std::size_t revision_slots = 4096;
    static std::size_t slot_of(PlayerId id) { return static_cast<std::size_t>(id) % revision_slots; }

    void drop_if_gone(PlayerId id);
    void forget_the_overdue(const std::vector<UnplayedPlayer>& oldest, Instant now);
    void sweep_by(Instant time) { sweep_at_ = earliest({sweep_at_, time}); }

    const Limits& limits_;
    const Directory& directory_;
    Journal& journal_;
    Jobs& jobs_;
    std::unordered_map<PlayerId, Entry> by_id_;
    std::optional<Instant> sweep_at_;
    std::uint64_t revision_ = 0;
    std::vector<std::uint64_t> changed_at_ = std::vector<std::uint64_t>(revision_slots);
};

}  // namespace gomoku::server
