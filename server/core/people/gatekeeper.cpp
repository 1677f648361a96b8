#include "server/core/people/gatekeeper.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {

Gatekeeper::Gatekeeper(const std::optional<std::string>& access_code, std::map<std::string, proto::Sanction> bans,
                       const Limits& limits, Cluster& cluster)
    : bans_(std::move(bans)), limits_(limits), cluster_(cluster) {
    if (access_code) access_hash_ = hash_secret(*access_code);
}

void Gatekeeper::set_ban(const std::string& address, const std::optional<proto::Sanction>& ban) {
    if (ban) {
        bans_[address] = *ban;
    } else {
        bans_.erase(address);
    }
}

Verdict Gatekeeper::check_access(const std::string& address, std::optional<PlayerId> player,
                                 const std::optional<std::string>& code, Instant now, WallTime today) {
    if (const auto ban = bans_.find(address); ban != bans_.end() && ban->second.holds_at(today))
        return banned_error(ban->second);
    if (!access_hash_) return std::nullopt;
    if (!code)
        return proto::Error{proto::ErrorCode::bad_access_code, "this server is private and needs its access code"};
    const std::string guesser = player ? to_string(*player) : address;
    if (auto refusal = check_quota(guesser, quota::wrong_access_codes, now)) return refusal;
    // Hashes are compared, so the time that it takes tells nothing of the code.
    if (hash_secret(*code) == access_hash_) return std::nullopt;
    charge(guesser, quota::wrong_access_codes, now);
    return proto::Error{proto::ErrorCode::bad_access_code, "wrong access code"};
}

Verdict Gatekeeper::check_quota(const std::string& payer, const Quota& quota, Instant now) const {
    const auto found = quotas_.find(payer);
    if (found == quotas_.end() || !found->second.contains(&quota) || found->second.at(&quota).has_room(now))
        return std::nullopt;
    return proto::Error{proto::ErrorCode::rate_limited, quota.refusal};
}

void Gatekeeper::charge(const std::string& payer, const Quota& quota, Instant now) {
    if (!limits_.rate_limited) return;
    count(payer, quota, now);
    const bool is_access_code = &quota == &quota::wrong_access_codes;
    if (is_access_code || &quota == &quota::wrong_guesses) cluster_.spread(rumour::WrongGuess{payer, is_access_code});
}

void Gatekeeper::hear(const rumour::WrongGuess& guess, Instant now) {
    if (limits_.rate_limited)
        count(guess.payer, guess.is_access_code ? quota::wrong_access_codes : quota::wrong_guesses, now);
}

void Gatekeeper::count(const std::string& payer, const Quota& quota, Instant now) {
    if (quotas_.size() >= max_payers && !quotas_.contains(payer))
        quotas_.erase(expiries_.take_due(Instant::max()).value());
    Quotas& quotas = quotas_[payer];
    quotas.try_emplace(&quota, limits_.*quota.allowance, quota.period).first->second.admit(now);
    Instant all_whole_again = now + std::min(quota.period, quota::hour);
    for (const auto& [each, limiter] : quotas) all_whole_again = std::max(all_whole_again, limiter.whole_again_at());
    expiries_.set(payer, all_whole_again);
}

void Gatekeeper::run_due(Instant now) {
    while (const auto payer = expiries_.take_due(now)) quotas_.erase(*payer);
}

}  // namespace gomoku::server
