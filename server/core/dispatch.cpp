#include "server/core/dispatch.hpp"

#include <cassert>

#include "server/core/accounts/handlers.hpp"
#include "server/core/classes/handlers.hpp"
#include "server/core/lobby/handlers.hpp"
#include "server/core/moderation/admin_handlers.hpp"
#include "server/core/moderation/report_handlers.hpp"
#include "server/core/moderation/sanction_handlers.hpp"
#include "server/core/people/handlers.hpp"
#include "server/core/people/hello_handler.hpp"
#include "server/core/rooms/challenge_handlers.hpp"
#include "server/core/rooms/entry_handlers.hpp"
#include "server/core/rooms/table_handlers.hpp"
#include "server/core/study/analysis_handlers.hpp"
#include "server/core/study/puzzle_handlers.hpp"
#include "server/core/study/record_handlers.hpp"
#include "server/core/study/study_handlers.hpp"
#include "server/core/tournaments/entry_handlers.hpp"
#include "server/core/tournaments/event_handlers.hpp"
#include "server/core/tournaments/round_handlers.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

Error hello_first() {
    return {ErrorCode::hello_first, "send hello first"};
}

Error second_hello() {
    return {ErrorCode::bad_request, "this connection has said hello already"};
}

Error signed_out() {
    return {ErrorCode::bad_token, "this token has ended"};
}

Verdict check_admission(Sender sender, const Call& call) {
    if (sender == Sender::anyone) return std::nullopt;
    if (call.realm.journal.is_stalled() && !call.realm.is_spared_the_halt(call.caller)) return cannot_store();
    if (call.caller.is_signed_out) return signed_out();
    const bool is_greeted = call.caller.player != nullptr;
    if (sender == Sender::stranger) return is_greeted ? Verdict(second_hello()) : std::nullopt;
    return is_greeted ? std::nullopt : Verdict(hello_first());
}

Verdict check_rank(Rank rank, const Player& player, const HubConfig& config) {
    const auto unless = [](bool holds, auto refusal) { return holds ? Verdict() : Verdict(refusal()); };
    if (rank >= Rank::member && !player.is_member()) return account_needed();
    if (rank < Rank::member_or_host && is_host(player)) return not_permitted();
    switch (rank) {
        case Rank::guest: return unless(config.guests || player.is_member(), account_needed);
        case Rank::account: return unless(player.account() != nullptr, account_needed);
        case Rank::overseer: return unless(is_teacher(player) || is_staff(player), not_permitted);
        case Rank::teacher: return unless(is_teacher(player), not_permitted);
        case Rank::moderator: return unless(is_staff(player), not_permitted);
        case Rank::admin: return unless(is_admin(player), not_permitted);
        case Rank::newcomer:
        case Rank::member:
        case Rank::member_or_host: break;
    }
    return std::nullopt;
}

Verdict check_place(Sender sender, const Call& call) {
    if (sender < Sender::follower) return std::nullopt;
    if (call.followed == nullptr) return Error{ErrorCode::not_in_room, "create or join a room first"};
    if (sender == Sender::seated && !call.room().table().seat_of(call.me()))
        return Error{ErrorCode::not_a_player, "spectators can only watch"};
    return std::nullopt;
}

std::string payer_of(const Cost& cost, const Caller& caller) {
    if (cost.quota.payer == Quota::Payer::address) return caller.address;
    assert(caller.player != nullptr);
    return to_string(caller.player->id);
}

Verdict check_costs(const Costs& costs, const Call& call) {
    for (const Cost& cost : costs) {
        if (auto refusal = call.realm.check_quota(payer_of(cost, call.caller), cost.quota, call.now)) return refusal;
    }
    return std::nullopt;
}

void charge(const Costs& costs, const Verdict& verdict, const Call& call) {
    if (call.caller.player != nullptr && !costs.empty() && is_host(call.player())) return;
    for (const Cost& cost : costs) {
        if (cost.is_due(verdict)) call.realm.charge(payer_of(cost, call.caller), cost.quota, call.now);
    }
}

template <typename Handler>
concept HasJob = requires(const Handler& handler) { handler.job(); };

template <typename Handler>
Verdict serve(const Handler& handler, std::any& result) {
    if constexpr (HasJob<Handler>) {
        using Result = decltype(handler.job()->run)::result_type;
        return handler.serve(result.has_value() ? std::any_cast<Result>(std::move(result)) : Result{});
    } else {
        return handler.serve();
    }
}

template <typename Handler>
Verdict serve_in_room(const Handler& handler, std::any& result) {
    Room& room = handler.room();
    const auto seq = room.state().seq;
    room.run_due(handler.now);  // Its timer may be a moment behind.
    Verdict verdict = serve(handler, result);
    if (room.state().seq != seq) handler.realm.rooms.settle(room, handler.now);
    return verdict;
}

Job job_for(Errand errand, const Call& call) {
    return Ledger::job_for(std::move(errand), call.caller.player != nullptr ? call.player() : Player(), call.today(),
                           call.realm.cluster.herald(call.caller.connection));
}

/// A player who was only read may have changed before the result came back.
bool is_outdated(const ErrandResult& result, const Call& call) {
    return result.found && result.lane != Lane::writing &&
           call.realm.players.may_have_changed(result.found->player.id, call.caller.errand_began);
}

/// Others may have spent a quota meanwhile. But what an errand has stored cannot be refused any more.
template <typename Handler>
std::variant<Answer, Job> continue_errand(const Handler& handler, ErrandResult& result) {
    if (result.next && handler.caller.is_signed_out) return Answer{signed_out()};
    const Costs costs = handler.costs();
    if (result.lane != Lane::writing) {
        if (auto refusal = check_costs(costs, handler)) return Answer::unrevealing(*refusal);
    }
    if (result.next) return job_for(std::move(*result.next), handler);
    Verdict verdict = result.verdict ? result.verdict : handler.conclude(result);
    if (!verdict && result.message) handler.send(*result.message);
    charge(costs, verdict, handler);
    return Answer{std::move(verdict)};
}

template <typename Handler>
std::variant<Answer, Job> serve_or_wait(const Handler& handler, const Costs& costs, std::any& result) {
    if constexpr (HasJob<Handler>) {
        if (auto work = result.has_value() ? std::nullopt : handler.job()) return to_job(std::move(*work));
    }
    Verdict verdict = Handler::sender >= Sender::follower ? serve_in_room(handler, result) : serve(handler, result);
    charge(costs, verdict, handler);
    return Answer{std::move(verdict), Handler::sender != Sender::anyone};
}

/// What the store has under the id of a tournament that was not in memory.
struct LoadedTournament {
    /// On a busy server one of many players always seems to have changed.
    static constexpr int most_attempts = 5;

    std::optional<Tournament> event;
    std::uint64_t players_revision = 0;
    int attempts = 0;

    bool is_outdated(const Players& players) const {
        const auto has_changed = [&](const auto& entry) {
            return players.may_have_changed(entry.first, players_revision);
        };
        return event && attempts < most_attempts && std::ranges::any_of(event->players, has_changed);
    }
};

Job load_tournament(const std::string& id, const Players& players, int attempts) {
    return {Lane::browsing, [id, revision = players.revision(), attempts](Workbench& bench) {
                auto event = bench.store().tournaments().find(id, TournamentStore::Depth::players);
                return LoadedTournament{std::move(event), revision, attempts};
            }};
}

template <typename Handler>
std::variant<Answer, Job> serve_in_tournament(const Handler& handler, const Costs& costs, std::any& result) {
    Tournaments& tournaments = handler.realm.tournaments;
    const Players& players = handler.realm.players;
    const std::string& id = handler.request.tournament;
    if (auto* loaded = std::any_cast<LoadedTournament>(&result)) {
        if (loaded->is_outdated(players)) return load_tournament(id, players, loaded->attempts + 1);
        if (loaded->event) tournaments.adopt(std::move(*loaded->event), handler.now);
        result.reset();
    } else if (!tournaments.knows(id)) {
        return load_tournament(id, players, 1);
    }
    const bool is_there = tournaments.find(id) != nullptr && may_see(&handler.player(), handler.event());
    if (const Verdict refusal = is_there ? handler.check_office() : no_such_tournament()) {
        charge(costs, refusal, handler);
        return Answer{refusal};
    }
    auto progress = serve_or_wait(handler, costs, result);
    if (Scorebook* book = tournaments.find(id)) tournaments.settle(*book, handler.now);
    return progress;
}

/// Nothing if the sender may go ahead.
std::optional<Answer> screen(Sender sender, Rank rank, const Call& call) {
    if (auto refusal = check_admission(sender, call)) return Answer::unrevealing(*refusal);
    if (sender < Sender::player) return std::nullopt;
    if (auto refusal = check_rank(rank, call.player(), call.realm.config)) return Answer::unrevealing(*refusal);
    return std::nullopt;
}

template <typename Request>
std::variant<Answer, Job> run_handler(const Call& call, const Request& request, std::any& result) {
    const Handler<Request> handler{Serving<Request>{call, request}};
    constexpr bool has_errand = requires { handler.errand(); };
    if constexpr (has_errand) {
        auto* step = std::any_cast<ErrandResult>(&result);
        if (step != nullptr && !is_outdated(*step, call)) return continue_errand(handler, *step);
    }
    if (auto refusal = screen(Handler<Request>::sender, Handler<Request>::rank, call)) return *refusal;
    assert(Handler<Request>::sender < Sender::player || call.caller.player != nullptr);
    const Costs costs = handler.costs();
    if (auto refusal = check_costs(costs, call)) return Answer::unrevealing(*refusal);
    if (auto refusal = check_place(Handler<Request>::sender, call)) return Answer{refusal};
    try {
        if constexpr (has_errand) {
            call.caller.errand_began = call.realm.players.revision();
            return job_for(handler.errand(), call);
        } else if constexpr (requires { request.tournament; }) {
            return serve_in_tournament(handler, costs, result);
        } else {
            return serve_or_wait(handler, costs, result);
        }
    } catch (const Refused& refused) {
        charge(costs, refused.error(), call);
        return Answer{refused.error()};
    }
}

}  // namespace

std::variant<Answer, Job> dispatch(Realm& realm, Caller& caller, const proto::Request& request, std::any result,
                                   Instant now) {
    const Call call{realm, caller, now, realm.rooms.followed_by(caller.connection)};
    return std::visit([&](const auto& each) { return run_handler(call, each, result); }, request);
}

bool is_for_followers(const proto::Request& request) {
    return std::visit([]<typename Request>(const Request&) { return Handler<Request>::sender >= Sender::follower; },
                      request);
}

Error rank_decoding_error(const Error& error, const Caller& caller) {
    const bool is_greeted = caller.player != nullptr;
    if (error.code == ErrorCode::unsupported_protocol && is_greeted) return second_hello();
    if (error.code == ErrorCode::bad_settings && !is_greeted) return hello_first();
    return error;
}

}  // namespace gomoku::server
