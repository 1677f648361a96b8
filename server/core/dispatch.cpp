#include "server/core/dispatch.hpp"

#include "server/core/lobby/handlers.hpp"
#include "server/core/people/handlers.hpp"
#include "server/core/people/hello_handler.hpp"
#include "server/core/rooms/entry_handlers.hpp"
#include "server/core/rooms/table_handlers.hpp"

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

Verdict check_admission(Sender sender, const Call& call) {
    if (sender == Sender::anyone) return std::nullopt;
    if (call.realm.journal.is_stalled())
        return Error{ErrorCode::unavailable, "the server cannot store anything just now"};
    const bool is_greeted = call.caller.player != nullptr;
    if (sender == Sender::stranger) return is_greeted ? Verdict(second_hello()) : std::nullopt;
    return is_greeted ? std::nullopt : Verdict(hello_first());
}

Verdict check_place(Sender sender, const Call& call) {
    if (sender < Sender::follower) return std::nullopt;
    if (call.followed == nullptr) return Error{ErrorCode::not_in_room, "create or join a room first"};
    if (sender == Sender::seated && !call.room().table().seat_of(call.me()))
        return Error{ErrorCode::not_a_player, "spectators can only watch"};
    return std::nullopt;
}

std::string payer_of(const Cost& cost, const Caller& caller) {
    return cost.quota.payer == Quota::Payer::player ? to_string(caller.player->id) : caller.address;
}

Verdict check_costs(const Costs& costs, const Call& call) {
    for (const Cost& cost : costs) {
        if (auto refusal = call.realm.gatekeeper.check_quota(payer_of(cost, call.caller), cost.quota, call.now))
            return refusal;
    }
    return std::nullopt;
}

void charge(const Costs& costs, const Verdict& verdict, const Call& call) {
    for (const Cost& cost : costs) {
        if (cost.is_due(verdict)) call.realm.gatekeeper.charge(payer_of(cost, call.caller), cost.quota, call.now);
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

template <typename Request>
std::variant<Answer, Job> run_handler(const Call& call, const Request& request, std::any& result) {
    constexpr Sender sender = Handler<Request>::sender;
    const Handler<Request> handler{{call, request}};
    if (auto refusal = check_admission(sender, call)) return Answer::unrevealing(*refusal);
    const Costs costs = handler.costs();
    if (auto refusal = check_costs(costs, call)) return Answer::unrevealing(*refusal);
    if (auto refusal = check_place(sender, call)) return Answer{refusal};
    if constexpr (HasJob<Handler<Request>>) {
        if (auto work = result.has_value() ? std::nullopt : handler.job()) return to_job(std::move(*work));
    }

    Verdict verdict = sender >= Sender::follower ? serve_in_room(handler, result) : serve(handler, result);
    charge(costs, verdict, call);
    return Answer{std::move(verdict), sender != Sender::anyone};
}

}  // namespace

std::variant<Answer, Job> dispatch(Realm& realm, Caller& caller, const proto::Request& request, std::any result,
                                   Instant now) {
    const Call call{realm, caller, now, realm.rooms.followed_by(caller.connection)};
    return std::visit([&](const auto& each) { return run_handler(call, each, result); }, request);
}

Error rank_decoding_error(const Error& error, const Caller& caller) {
    const bool is_greeted = caller.player != nullptr;
    if (error.code == ErrorCode::unsupported_protocol && is_greeted) return second_hello();
    if (error.code == ErrorCode::bad_settings && !is_greeted) return hello_first();
    return error;
}

}  // namespace gomoku::server
