#pragma once

#include <functional>
#include <unordered_map>

#include "server/core/base/journal.hpp"
#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// The public form of an id, such as "p7", or "c3" for the computer at level 3.
std::string to_string(PlayerId id);
std::optional<PlayerId> parse_player_id(std::string_view text);

/// Everyone who holds a token. Only hashes of the tokens are kept. Those who never played are forgotten in time.
class Players {
public:
    /// Who was connected is not stored, so after a restart everybody has this long to come back.
    static constexpr Duration time_to_return = std::chrono::minutes(10);

    Players(const std::vector<StoredPlayer>& saved, const Limits& limits, Journal& journal, Effects& effects,
            Instant now);

    std::size_t size() const { return by_id_.size(); }
    bool contains(PlayerId id) const { return by_id_.contains(id); }
    std::optional<PlayerId> find(std::string_view token) const;

    /// Precondition: the token is unknown.
    PlayerId add(std::string_view token, Instant now);

    /// Counts a connection of this player. The Player stays at its address until the last one is disconnected.
    Player& connect(PlayerId id);
    void disconnect(PlayerId id, Instant now);

    /// One limit covers all of a player's connections.
    bool may_chat(PlayerId id, Instant now) const { return by_id_.at(id).chat.has_room(now); }
    void note_chat(PlayerId id, Instant now);

    /// Keeps the player for good.
    void note_game(PlayerId id);

    const Timetable<PlayerId>& expiries() const { return expiries_; }

    /// Forgets the next player whose time is up, unless they are needed. False if nobody's time is up.
    bool expire_next(Instant now, const std::function<bool(PlayerId)>& holds_a_seat);

private:
    struct Entry {
        StoredPlayer stored;
        Player player;
        RateLimiter chat;
        int connections = 0;
    };

    /// Any few bytes of a cryptographic hash are spread evenly.
    struct LeadingBytes {
        std::size_t operator()(const SecretHash& hash) const noexcept;
    };

    void insert(const StoredPlayer& stored);

    const Limits& limits_;
    Journal& journal_;
    Effects& effects_;
    Instant earliest_expiry_;
    std::unordered_map<PlayerId, Entry> by_id_;
    std::unordered_map<SecretHash, PlayerId, LeadingBytes> by_token_;
    Timetable<PlayerId> expiries_;
};

}  // namespace gomoku::server
