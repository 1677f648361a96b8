#include "server/core/people/gatekeeper.hpp"

#include "server/core/base/secrets.hpp"
#include "server/core/people/players.hpp"

namespace gomoku::server {
namespace {

Duration period_of(Quota quota) {
    return quota == Quota::new_rooms_in_a_day ? std::chrono::hours(24) : std::chrono::hours(1);
}

std::size_t allowance(Quota quota, const Limits& limits) {
    switch (quota) {
        case Quota::new_players: return limits.new_players_per_hour;
        case Quota::new_rooms: return limits.new_rooms_per_hour;
        case Quota::new_rooms_in_a_day: return limits.new_rooms_per_day;
        case Quota::new_games: return limits.new_games_per_hour;
        case Quota::qr_codes: return limits.qr_codes_per_hour;
        case Quota::archive_queries: return limits.archive_queries_per_hour;
        case Quota::failed_joins:
        case Quota::wrong_access_codes: break;
    }
    return limits.failed_joins_per_hour;  // One setting limits both kinds of guess.
}

}  // namespace

Gatekeeper::Gatekeeper(const std::optional<std::string>& access_code, const std::vector<std::string>& bans,
                       const Limits& limits, Journal& journal)
    : bans_(bans.begin(), bans.end()), limits_(limits), journal_(journal) {
    if (access_code) access_hash_ = hash_secret(*access_code);
}

void Gatekeeper::set_banned(const std::string& target, bool banned) {
    if (banned) {
        bans_.insert(target);
    } else {
        bans_.erase(target);
    }
    journal_.record(BanChange{target, banned});
}

std::optional<proto::Error> Gatekeeper::check_access(const std::string& address, std::optional<PlayerId> player,
                                                     const std::optional<std::string>& code, Instant now) {
    if (bans_.contains(address)) return banned_error();
    if (!access_hash_) return std::nullopt;
    if (!code)
        return proto::Error{proto::ErrorCode::bad_access_code, "this server is private and needs its access code"};
    const std::string guesser = player ? to_string(*player) : address;
    if (!has_quota(guesser, Quota::wrong_access_codes, now)) {
        return proto::Error{proto::ErrorCode::rate_limited, "too many wrong access codes"};
    }
    // Hashes are compared, so the time that it takes tells nothing of the code.
    if (hash_secret(*code) == access_hash_) return std::nullopt;
    charge(guesser, Quota::wrong_access_codes, now);
    return proto::Error{proto::ErrorCode::bad_access_code, "wrong access code"};
}

bool Gatekeeper::has_quota(const std::string& address, Quota quota, Instant now) const {
    const auto found = quotas_.find(address);
    return found == quotas_.end() || !found->second.contains(quota) || found->second.at(quota).has_room(now);
}

void Gatekeeper::charge(const std::string& address, Quota quota, Instant now) {
    if (!limits_.rate_limited) return;
    Quotas& quotas = quotas_[address];
    quotas.try_emplace(quota, allowance(quota, limits_), period_of(quota)).first->second.admit(now);
    Instant all_whole_again = now + std::chrono::hours(1);
    for (const auto& [each, limiter] : quotas) all_whole_again = std::max(all_whole_again, limiter.whole_again_at());
    expiries_.set(address, all_whole_again);
    if (quotas_.size() > max_addresses) quotas_.erase(expiries_.take_due(Instant::max()).value());
}

void Gatekeeper::expire(Instant now) {
    while (const auto address = expiries_.take_due(now)) quotas_.erase(*address);
}

}  // namespace gomoku::server
