#include "server/core/people/players.hpp"

#include <cstring>

#include "common/numbers.hpp"
#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

/// Ids are random, so that no counter has to be stored, and short enough for an admin to type.
constexpr std::uint64_t id_range = 1'000'000'000'000;

}  // namespace

std::string to_string(PlayerId id) {
    if (const auto level = level_of(id)) return 'c' + std::to_string(*level);
    return 'p' + std::to_string(static_cast<std::int64_t>(id));
}

std::optional<PlayerId> parse_player_id(std::string_view text) {
    const auto number = text.empty() ? std::nullopt : parse_number<std::int64_t>(text.substr(1));
    if (!number || *number < 0) return std::nullopt;
    const PlayerId id{text.starts_with('c') ? -*number : *number};
    return to_string(id) == text ? std::optional(id) : std::nullopt;
}

Players::Players(const std::vector<StoredPlayer>& saved, const Limits& limits, Journal& journal, Effects& effects,
                 Instant now)
    : limits_(limits),
      journal_(journal),
      effects_(effects),
      earliest_expiry_(now + std::min(time_to_return, limits.unplayed_player_life)) {
    by_id_.reserve(saved.size());
    by_token_.reserve(saved.size());
    for (const StoredPlayer& stored : saved) insert(stored);
}

std::optional<PlayerId> Players::find(std::string_view token) const {
    const auto found = by_token_.find(hash_secret(token));
    return found == by_token_.end() ? std::nullopt : std::optional(found->second);
}

PlayerId Players::add(std::string_view token, Instant now) {
    const auto random_id = [this] { return static_cast<PlayerId>(effects_.random() % id_range); };
    StoredPlayer stored{.id = random_id(), .token_hash = hash_secret(token), .unplayed_since = now};
    while (by_id_.contains(stored.id)) stored.id = random_id();
    insert(stored);
    journal_.record(stored);
    return stored.id;
}

Player& Players::connect(PlayerId id) {
    Entry& entry = by_id_.at(id);
    ++entry.connections;
    expiries_.remove(id);
    return entry.player;
}

void Players::disconnect(PlayerId id, Instant now) {
    Entry& entry = by_id_.at(id);
    if (--entry.connections > 0 || !entry.stored.unplayed_since) return;
    entry.stored.unplayed_since = now;
    journal_.record(entry.stored);
    expiries_.set(id, now + limits_.unplayed_player_life);
}

void Players::note_chat(PlayerId id, Instant now) {
    if (limits_.rate_limited) by_id_.at(id).chat.admit(now);
}

void Players::note_game(PlayerId id) {
    StoredPlayer& stored = by_id_.at(id).stored;
    if (!stored.unplayed_since) return;
    stored.unplayed_since.reset();
    journal_.record(stored);
    expiries_.remove(id);
}

bool Players::expire_next(Instant now, const std::function<bool(PlayerId)>& holds_a_seat) {
    const auto id = expiries_.take_due(now);
    if (!id) return false;
    if (holds_a_seat(*id)) {
        expiries_.set(*id, now + limits_.unplayed_player_life);
    } else {
        by_token_.erase(by_id_.extract(*id).mapped().stored.token_hash);
        journal_.record(ForgottenPlayer{*id});
    }
    return true;
}

std::size_t Players::LeadingBytes::operator()(const SecretHash& hash) const noexcept {
    std::size_t bytes = 0;
    std::memcpy(&bytes, hash.data(), sizeof bytes);
    return bytes;
}

void Players::insert(const StoredPlayer& stored) {
    const RateLimiter chat(limits_.chat_lines_per_minute, std::chrono::minutes(1));
    by_id_.emplace(stored.id, Entry{.stored = stored, .player = {.id = stored.id}, .chat = chat});
    by_token_.emplace(stored.token_hash, stored.id);
    if (!stored.unplayed_since) return;
    expiries_.set(stored.id, std::max(*stored.unplayed_since + limits_.unplayed_player_life, earliest_expiry_));
}

}  // namespace gomoku::server
