#pragma once

#include <map>
#include <set>

#include "server/core/base/journal.hpp"
#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// What one address may do only so often.
enum class Quota : std::uint8_t {
    new_players,
    new_rooms,
    new_rooms_in_a_day,
    new_games,
    failed_joins,
    wrong_access_codes,
    qr_codes,
    archive_queries,
};

/// Who is let in: bans, the access code, and each address's quotas. An address is any text that the network layer
/// uses for one household or school.
class Gatekeeper {
public:
    /// Beyond this many, the address that was quiet for longest is forgotten early.
    static constexpr std::size_t max_addresses = 100'000;

    Gatekeeper(const std::optional<std::string>& access_code, const std::vector<std::string>& bans,
               const Limits& limits, Journal& journal);

    /// A target is an address or a player's public id.
    const std::set<std::string>& bans() const { return bans_; }
    void set_banned(const std::string& target, bool banned);

    /// Nothing if this address may use the server, with this access code. Wrong codes are counted for the address; but
    /// for a known player, apart, so that a neighbour's guesses lock nobody out of a game.
    std::optional<proto::Error> check_access(const std::string& address, std::optional<PlayerId> player,
                                             const std::optional<std::string>& code, Instant now);

    bool has_quota(const std::string& address, Quota quota, Instant now) const;
    void charge(const std::string& address, Quota quota, Instant now);

    const Timetable<std::string>& expiries() const { return expiries_; }
    void expire(Instant now);

private:
    using Quotas = std::map<Quota, RateLimiter>;  ///< Those that were drawn on.

    std::optional<SecretHash> access_hash_;
    std::set<std::string> bans_;
    const Limits& limits_;
    Journal& journal_;
    std::unordered_map<std::string, Quotas> quotas_;
    Timetable<std::string> expiries_;
};

inline proto::Error banned_error() {
    return {proto::ErrorCode::banned, "this server's host has banned you"};
}

inline proto::Error too_many_guesses() {
    return {proto::ErrorCode::rate_limited, "too many wrong codes or passwords from your address"};
}

}  // namespace gomoku::server
