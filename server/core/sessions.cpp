#include "server/core/sessions.hpp"

#include <utility>

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;

bool is_move(const proto::Request& request) {
    const auto* play = std::get_if<proto::request::Play>(&request);
    return play != nullptr && std::holds_alternative<action::Move>(play->action);
}

}  // namespace

std::vector<const Caller*> Sessions::callers() const {
    std::vector<const Caller*> all;
    all.reserve(by_connection_.size());
    for (const auto& [connection, session] : by_connection_) all.push_back(&session.caller);
    return all;
}

void Sessions::open(ConnectionId connection, std::string address, Instant real_now) {
    const Limits& limits = realm_.config.limits;
    const RateLimiter rate(limits.requests_per_second, std::chrono::seconds(1), limits.request_burst);
    by_connection_.emplace(connection, Session{{connection, std::move(address)}, rate});
    hello_deadlines_.set(connection, real_now + limits.hello_time);
}

void Sessions::receive(ConnectionId connection, std::string_view text, Instant real_now, Instant now) {
    const Limits& limits = realm_.config.limits;
    Session& session = by_connection_.at(connection);
    if (session.queue.size() > limits.waiting_requests) {
        // An error could not be sent in its turn without being queued too.
        realm_.effects.expel(connection, "too many unanswered requests");
        return;
    }
    session.heard_at = real_now;
    proto::DecodedRequest& decoded = session.queue.emplace_back(proto::decode_request(text, limits.message_depth));
    if (limits.rate_limited && !session.rate.admit(real_now)) {
        decoded.content = Error{ErrorCode::rate_limited, "too many requests; slow down"};
    }
    if (session.queue.size() == 1) serve_queue(session, now);
}

void Sessions::close(ConnectionId connection, Instant now) {
    const auto session = by_connection_.extract(connection);
    if (!session) return;
    hello_deadlines_.remove(connection);
    const Player* player = session.mapped().caller.player;
    if (player == nullptr) return;
    realm_.lobby.unwatch(connection);
    realm_.feeds.unwatch(session.mapped().caller.visitor());
    realm_.seeks.remove(connection);
    realm_.rooms.unfollow(session.mapped().caller.visitor(), now);
    realm_.players.disconnect(player->id, now);
}

void Sessions::note_lag(ConnectionId connection, Duration round_trip, Instant now) {
    const Caller& caller = caller_of(connection);
    if (caller.player != nullptr) realm_.rooms.note_lag(caller.visitor(), round_trip, now);
}

void Sessions::finish_job(ConnectionId connection, const JobResult& result, Instant now) {
    password_jobs_.erase(connection);
    const auto found = by_connection_.find(connection);
    if (found == by_connection_.end()) return;
    Session& session = found->second;
    // Screened again, for storage may have stalled or the quota have been spent meanwhile.
    if (const auto refusal =
            screen(realm_, session.caller, std::get<proto::Request>(session.queue.front().content), now)) {
        refuse_first(session, *refusal);
    } else {
        serve_first(session, result, now);
    }
    serve_queue(session, now);
}

void Sessions::expire(Instant real_now) {
    while (const auto connection = hello_deadlines_.take_due(real_now))
        realm_.effects.expel(*connection, "no hello in time");
}

void Sessions::serve_queue(Session& session, Instant now) {
    while (!session.queue.empty()) {
        const auto& content = session.queue.front().content;
        const auto* request = std::get_if<proto::Request>(&content);
        if (request == nullptr) {
            refuse_first(session, rank_decoding_error(std::get<Error>(content), session.caller));
        } else if (const auto refusal = screen(realm_, session.caller, *request, now)) {
            refuse_first(session, *refusal);
        } else if (auto job = job_for(realm_, session.caller, *request)) {
            if (start_job(session.caller, std::move(*job))) return;
            refuse_first(session, {ErrorCode::unavailable, "too many passwords to check; try again"});
        } else {
            serve_first(session, {}, now);
        }
    }
}

bool Sessions::start_job(const Caller& caller, Job job) {
    // Other jobs are short, and a connection has one at a time.
    if (std::holds_alternative<PasswordJob>(job)) {
        if (!has_room_for_a_password(caller.address)) return false;
        password_jobs_.emplace(caller.connection, caller.address);
    }
    realm_.effects.start_job(caller.connection, std::move(job));
    return true;
}

bool Sessions::has_room_for_a_password(const std::string& address) const {
    const Limits& limits = realm_.config.limits;
    const auto own_jobs =
        std::ranges::count_if(password_jobs_, [&](const auto& each) { return each.second == address; });
    const bool has_half_the_queue =
        limits.rate_limited && 2 * static_cast<std::size_t>(own_jobs) >= limits.password_jobs;
    return password_jobs_.size() < limits.password_jobs && !has_half_the_queue;
}

void Sessions::serve_first(Session& session, const JobResult& result, Instant now) {
    const ConnectionId connection = session.caller.connection;
    const auto& request = std::get<proto::Request>(session.queue.front().content);
    const proto::Reply reply{session.queue.front().id, serve(realm_, session.caller, request, result, now)};
    if (session.caller.player != nullptr) hello_deadlines_.remove(connection);
    if (reply.error) {
        ++realm_.stats.refusals[reply.error->code.known().value()];
    } else if (is_move(request)) {
        realm_.journal.after_commit([&stats = realm_.stats, heard_at = session.heard_at] {
            ++stats.moves;
            stats.move_latency.add(stats.last_commit - heard_at);
        });
    }
    if (std::holds_alternative<proto::request::Ping>(request)) {
        if (reply.id) realm_.journal.send_unrevealing(connection, serialise(reply));
    } else if (reply.id || reply.error) {
        realm_.journal.send(connection, serialise(reply));
    }
    session.queue.pop_front();
}

void Sessions::refuse_first(Session& session, const Error& error) {
    ++realm_.stats.refusals[error.code.known().value()];
    realm_.journal.send_unrevealing(session.caller.connection,
                                    serialise(proto::Reply{session.queue.front().id, error}));
    session.queue.pop_front();
}

}  // namespace gomoku::server
