#include "server/core/accounts/guess_guard.hpp"

#include <cmath>

#include "proto/credentials.hpp"
#include "proto/text.hpp"

namespace gomoku::server {
namespace {

/// No name's key and no address holds a line break.
struct Keys {
    Keys(const std::string& name, const std::string& address)
        : account(proto::name_key(proto::parse_name(name).value_or("")) + '\n'),
          household('\n' + address),
          pair(account + household) {}

    std::string account;
    std::string household;
    std::string pair;
};

}  // namespace

std::optional<Duration> GuessGuard::admit(const std::string& name, const std::string& address, Instant now) {
    if (!limits_.rate_limited) return Duration();
    const auto wait = count(name, address, now);
    if (wait) cluster_.spread(rumour::PasswordGuess{name, address});
    return wait;
}

void GuessGuard::acquit(const std::string& name, const std::string& address) {
    if (!limits_.rate_limited) return;
    discount(name, address);
    cluster_.spread(rumour::PasswordGuess{name, address, true});
}

void GuessGuard::hear(const rumour::PasswordGuess& guess, Instant now) {
    if (guess.is_acquitted) {
        discount(guess.name, guess.address);
    } else {
        count(guess.name, guess.address, now);
    }
}

std::optional<Duration> GuessGuard::count(const std::string& name, const std::string& address, Instant now) {
    while (records_.size() >= max_records) records_.erase(expiries_.take_due(Instant::max()).value());
    const Keys keys(name, address);
    Record& pair = record_of(keys.pair, free_guesses, now);
    Record& account = record_of(keys.account, free_guesses_at_account, now);
    Record& household = record_of(keys.household, free_guesses_from_address, now);

    const auto has_made = [](const Record& record, std::size_t guesses) {
        return std::ceil(record.guesses) >= static_cast<double>(guesses);
    };
    const bool is_suspect =
        has_made(pair, has_made(account, free_guesses_at_account) ? free_guesses_under_attack : free_guesses);
    const bool is_paced = has_made(household, free_guesses_from_address);
    const Instant at_account = is_suspect ? std::max(now, account.last_turn) + turn_at_account : now;
    const Instant of_address =
        is_paced ? std::min(std::max(now, household.last_turn) + turn_of_address, now + longest_wait) : now;
    const auto wait = std::chrono::ceil<Duration>(std::max(at_account, of_address) - now);
    if (wait > longest_wait) return std::nullopt;

    if (is_suspect) account.last_turn = at_account;
    if (is_paced) household.last_turn = of_address;
    for (Record* record : {&pair, &account, &household}) ++record->guesses;
    return wait;
}

void GuessGuard::discount(const std::string& name, const std::string& address) {
    const Keys keys(name, address);
    for (const std::string& key : {keys.pair, keys.account, keys.household}) {
        const auto record = records_.find(key);
        if (record != records_.end()) record->second.guesses = std::max(record->second.guesses - 1, 0.0);
    }
}

void GuessGuard::run_due(Instant now) {
    while (const auto key = expiries_.take_due(now)) records_.erase(*key);
}

GuessGuard::Record& GuessGuard::record_of(const std::string& key, std::size_t allowance, Instant now) {
    Record& record = records_.try_emplace(key, Record{0, now, now}).first->second;
    const auto most = static_cast<double>(allowance);
    const double forgiven = most * (std::chrono::duration<double>(now - record.counted_at) / memory);
    record.guesses = std::max(std::min(record.guesses, most) - forgiven, 0.0);
    record.counted_at = now;
    expiries_.set(key, now + memory);
    return record;
}

}  // namespace gomoku::server
