#include "server/core/base/errand.hpp"

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

/// Ids are random, so that no counter has to be shared, and short enough for an admin to type.
constexpr std::uint64_t id_range = 1'000'000'000'000;

/// For this long a transaction lets the commits of moves go first.
constexpr Duration transaction_patience = std::chrono::seconds(10);

Refused no_such_player() {
    return {proto::ErrorCode::no_such_player, "there is no such player"};
}

}  // namespace

Job Ledger::job_for(Errand errand, Player actor, WallTime today, Herald herald) {
    const Lane lane = errand.lane;
    const Duration wait = errand.wait;
    auto run = [errand = std::move(errand), actor = std::move(actor), today,
                herald = std::move(herald)](Workbench& bench) -> std::any {
        Ledger ledger(bench, actor, today);
        ledger.run(errand, herald);
        return std::move(ledger.result);
    };
    const Duration otherwise = lane == Lane::analysing ? time_for_analysis : Duration();
    return {lane, std::move(run), lane == Lane::writing ? transaction_patience : otherwise, wait};
}

void Ledger::run(const Errand& errand, const Herald& herald) {
    const auto step = [&] {
        errand.run(*this);
        std::vector<News> changes;
        for (const PlayerId id : touched_) {
            if (const auto known = store().find_player(id)) changes.emplace_back(PlayerChanged{known->player});
        }
        result.news.insert(result.news.begin(), changes.begin(), changes.end());
        if (herald && errand.lane == Lane::writing) result.posted = herald(result.news, store());
    };
    try {
        if (errand.lane == Lane::writing) {
            store().transact(step);
        } else {
            step();
        }
    } catch (const Refused& refused) {
        result = {.verdict = refused.error()};
    }
    result.lane = errand.lane;
}

Player Ledger::player(PlayerId id) const {
    auto known = store().find_player(id);
    if (!known) throw no_such_player();
    return std::move(known->player);
}

Player Ledger::player(const std::string& who) const {
    auto id = store().accounts().find_by_id_or_name(who);
    if (!id && is_staff(actor_)) id = find_guest(who);
    if (!id) throw no_such_player();
    Player found = player(*id);
    if (!may_see(&actor_, found)) throw no_such_player();
    return found;
}

Player Ledger::account_holder(const std::string& who) const {
    Player found = player(who);
    if (found.account() == nullptr) throw Refused(proto::ErrorCode::no_such_player, "that player has no account");
    return found;
}

std::optional<PlayerId> Ledger::find_guest(const std::string& name) const {
    const std::vector<PlayerId> guests = store().accounts().find_namesakes(proto::parse_name(name).value_or(name));
    if (guests.size() <= 1) return guests.empty() ? std::nullopt : std::optional(guests.front());
    std::string message = "several guests have that name; give an id, such as";
    for (const PlayerId guest : guests) message.append(" ").append(to_string(guest));
    throw Refused(proto::ErrorCode::ambiguous_name, message);
}

PlayerId Ledger::free_id(std::uint64_t random_bits) const {
    const auto id_of = [](std::uint64_t number) { return static_cast<PlayerId>(number % id_range); };
    while (store().find_player(id_of(random_bits))) ++random_bits;
    return id_of(random_bits);
}

void Ledger::log(proto::LogEntry entry) {
    entry.time = today_;
    if (!is_host(actor_)) entry.by = to_string(actor_.id);
    entry.by_name = actor_.name;
    store().moderation().log(entry);
    tell(std::move(entry));
}

void Ledger::log(proto::Act act, const Player& target, const std::optional<std::string>& reason,
                 const std::string& detail) {
    log({.act = act,
         .target = to_string(target.id),
         .target_name = target.name,
         .detail = detail,
         .reason = reason.value_or("")});
}

void Ledger::end_token(PlayerId player, const SecretHash& token) {
    store().accounts().remove_token(token);
    tell(TokenEnded{player, token});
}

void Ledger::end_tokens(PlayerId player, const std::optional<SecretHash>& except) {
    for (const Token& token : store().accounts().tokens_of(player)) {
        if (token.hash != except) end_token(player, token.hash);
    }
}

}  // namespace gomoku::server
