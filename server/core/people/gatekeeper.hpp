#pragma once

#include <map>

#include "server/core/base/authority.hpp"
#include "server/core/base/cluster.hpp"
#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/timed.hpp"
#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// Who is let in: banned addresses, the access code, and the quotas of addresses and players. An address is any text
/// that the network layer uses for one household or school.
class Gatekeeper final : public Timed {
public:
    /// Beyond this many, the payer who would be forgotten next is forgotten early.
    static constexpr std::size_t max_payers = 100'000;

    Gatekeeper(const std::optional<std::string>& access_code, std::map<std::string, proto::Sanction> bans,
               const Limits& limits, Cluster& cluster);

    /// Follows the store. Nothing lifts the ban.
    void set_ban(const std::string& address, const std::optional<proto::Sanction>& ban);

    /// Nothing if this address may use the server, with this access code. Wrong codes are counted for the address; but
    /// for a known player, apart, so that a neighbour's guesses lock nobody out of a game.
    Verdict check_access(const std::string& address, std::optional<PlayerId> player,
                         const std::optional<std::string>& code, Instant now, WallTime today);

    /// Nothing if the payer, an address or a player's public id, has some of that quota left.
    Verdict check_quota(const std::string& payer, const Quota& quota, Instant now) const;

    /// Wrong guesses count on every server, and all else on this one.
    void charge(const std::string& payer, const Quota& quota, Instant now);
    void hear(const rumour::WrongGuess& guess, Instant now);

    std::optional<Instant> next_due() const override { return expiries_.next(); }
    std::size_t count_deadlines() const override { return expiries_.size(); }
    void run_due(Instant now) override;

private:
    using Quotas = std::map<const Quota*, RateLimiter>;  ///< Those that were drawn on.

    void count(const std::string& payer, const Quota& quota, Instant now);

    std::optional<SecretHash> access_hash_;
    std::map<std::string, proto::Sanction> bans_;
    const Limits& limits_;
    Cluster& cluster_;
    std::unordered_map<std::string, Quotas> quotas_;
    Timetable<std::string> expiries_;
};

}  // namespace gomoku::server
