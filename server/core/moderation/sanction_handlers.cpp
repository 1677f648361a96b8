#include "server/core/moderation/sanction_handlers.hpp"

#include "proto/credentials.hpp"
#include "server/core/accounts/enrolment.hpp"

namespace gomoku::server {
namespace {

// Of bans, and of mutes.
constexpr std::size_t most_listed_sanctions = 500;
constexpr std::size_t most_sanctions_for_host = 100'000;

proto::Sanction sanction_of(const auto& request, WallTime today) {
    return {request.reason.value_or(""), request.length ? std::optional(today + *request.length) : std::nullopt};
}

void require_somebody_else(const Player& target, const Ledger& ledger) {
    if (target.id == ledger.actor().id) throw wrong_action("that is yourself", "myself");
}

/// The store has the bans of both in one table.
void require_address(const std::string& target) {
    if (parse_player_id(target)) throw Refused(proto::ErrorCode::bad_request, "that is a player, not an address");
}

void log_sanction(proto::Act act, const Player& target, const proto::Sanction& sanction, Ledger& ledger,
                  const std::string& detail = {}) {
    ledger.log({.act = act,
                .target = to_string(target.id),
                .target_name = target.name,
                .detail = detail,
                .reason = sanction.reason,
                .until = sanction.until});
}

void lift_ban(const std::string& target, const Ledger& ledger) {
    const auto ban = ledger.store().moderation().find_ban(target);
    if (!ban || !ban->holds_at(ledger.today())) throw wrong_action(target + " is not banned", "not_banned");
    ledger.store().moderation().set_ban(target, std::nullopt);
}

std::string neutral_name(PlayerId id, const Ledger& ledger) {
    constexpr std::int64_t lowest = 1000;
    constexpr std::int64_t count = 9000;
    return numbered_if_taken(ledger, "Player " + std::to_string(lowest + static_cast<std::int64_t>(id) % count));
}

/// A teacher mostly mends a slip, so only a name that the staff took from an account is never given out again.
void remove_name(const Player& target, const std::optional<std::string>& wanted, const proto::Sanction& sanction,
                 Ledger& ledger) {
    const std::string name = wanted ? *wanted : neutral_name(target.id, ledger);
    const bool has_account = target.account() != nullptr;
    if (has_account) require_free_name(ledger, name, target.id);
    const bool is_respelling = proto::name_key(name) == proto::name_key(target.name);
    if (has_account && !is_respelling && !is_teacher_of(ledger.actor(), target) && target.id != ledger.actor().id)
        ledger.store().accounts().retire(target.name);
    rename_player(ledger, target, name, sanction.until);
    log_sanction(proto::Act::rename, target, sanction, ledger, name);
}

}  // namespace

Player overseen_player(const std::string& who, proto::AccountRole least, const Ledger& ledger) {
    Player target = ledger.player(who);
    if (!is_teacher_of(ledger.actor(), target) && !outranks(ledger.actor(), target, least))
        throw Refused(not_permitted());
    return target;
}

void Handler<request::Mute>::run(const request::Mute& request, Ledger& ledger) {
    const Player target = overseen_player(request.player, proto::AccountRole::moderator, ledger);
    require_somebody_else(target, ledger);
    const proto::Sanction mute = sanction_of(request, ledger.today());
    ledger.store().moderation().set_mute(target.id, mute);
    ledger.touch(target.id);
    log_sanction(proto::Act::mute, target, mute, ledger);
}

void Handler<request::Unmute>::run(const request::Unmute& request, Ledger& ledger) {
    const Player target = overseen_player(request.player, proto::AccountRole::moderator, ledger);
    if (!target.mute_at(ledger.today())) throw wrong_action("that player is not muted", "not_muted");
    ledger.store().moderation().set_mute(target.id, std::nullopt);
    ledger.touch(target.id);
    ledger.log(proto::Act::unmute, target);
}

void Handler<request::Rename>::run(const request::Rename& request, Ledger& ledger) {
    const Player target = overseen_player(request.player, proto::AccountRole::moderator, ledger);
    remove_name(target, request.name, sanction_of(request, ledger.today()), ledger);
}

void Handler<request::Ban>::run(const request::Ban& request, Ledger& ledger) {
    const Player target = ledger.player(request.player);
    if (!outranks(ledger.actor(), target, proto::AccountRole::moderator)) throw Refused(not_permitted());
    require_somebody_else(target, ledger);
    const proto::Sanction ban = sanction_of(request, ledger.today());
    ledger.store().moderation().set_ban(to_string(target.id), ban);
    ledger.touch(target.id);
    log_sanction(proto::Act::ban, target, ban, ledger);
    if (request.removes_name) remove_name(target, std::nullopt, {ban.reason}, ledger);
}

void Handler<request::Unban>::run(const request::Unban& request, Ledger& ledger) {
    // A ban outlives a guest who never played.
    const auto id = parse_player_id(request.player);
    const Player target = id && !ledger.store().find_player(*id) ? Player{*id} : ledger.player(request.player);
    if (!outranks(ledger.actor(), target, proto::AccountRole::moderator)) throw Refused(not_permitted());
    lift_ban(to_string(target.id), ledger);
    ledger.touch(target.id);
    ledger.log(proto::Act::unban, target);
}

Errand Handler<request::BanAddress>::errand() const {
    require_address(request.address);
    if (request.address == caller.address) throw wrong_action("that is your own address", "myself");
    return transaction([address = request.address, ban = sanction_of(request, today())](Ledger& ledger) {
        ledger.store().moderation().set_ban(address, ban);
        ledger.tell(AddressBanChanged{address, ban});
        ledger.log({.act = proto::Act::ban, .target = address, .reason = ban.reason, .until = ban.until});
    });
}

void Handler<request::UnbanAddress>::run(const request::UnbanAddress& request, Ledger& ledger) {
    require_address(request.address);
    lift_ban(request.address, ledger);
    ledger.tell(AddressBanChanged{request.address});
    ledger.log({.act = proto::Act::unban, .target = request.address});
}

void Handler<request::ListSanctions>::run(const request::ListSanctions& /*request*/, Ledger& ledger) {
    const std::size_t most = is_host(ledger.actor()) ? most_sanctions_for_host : most_listed_sanctions;
    proto::SanctionList list = ledger.store().moderation().list_sanctions(ledger.today(), most);
    if (!is_admin(ledger.actor()))
        std::erase_if(list.bans, [](const proto::SanctionEntry& ban) { return !parse_player_id(ban.target); });
    ledger.result.message = std::move(list);
}

void Handler<request::ListLog>::run(const request::ListLog& request, Ledger& ledger) {
    proto::LogPage page = ledger.store().moderation().list_log(request.cursor);
    for (proto::LogEntry& entry : page.entries) {
        const bool is_ban = entry.act == proto::Act::ban || entry.act == proto::Act::unban;
        if (is_ban && !parse_player_id(entry.target) && !is_admin(ledger.actor())) entry.target.clear();
    }
    ledger.result.message = std::move(page);
}

}  // namespace gomoku::server
