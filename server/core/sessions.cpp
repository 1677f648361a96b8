#include "server/core/sessions.hpp"

#include <utility>

#include "server/core/news_desk.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {

using proto::Error;
using proto::ErrorCode;

void Sessions::open(ConnectionId connection, std::string address, Instant real_now) {
    const Limits& limits = realm_.config.limits;
    const RateLimiter rate(limits.requests_per_second, std::chrono::seconds(1), limits.request_burst);
    by_connection_.emplace(connection, Session{{connection, std::move(address)}, rate});
    hello_deadlines_.set(connection, real_now + limits.hello_time);
}

void Sessions::open_console(ConnectionId connection) {
    const RateLimiter none(1, Duration::zero());
    by_connection_.emplace(connection, Session{{connection, the_host().name, &the_host()}, none});
}

void Sessions::open_visit(ConnectionId connection, std::string address, const Player& player) {
    open_console(connection);
    if (is_host(player)) return;
    Caller& caller = by_connection_.at(connection).caller;
    caller.address = std::move(address);
    realm_.players.admit(caller, player);
}

void Sessions::take_back(ConnectionId connection, Instant now) {
    serve_queue(end_relay(connection), {}, now);
}

void Sessions::answer(ConnectionId connection, const Verdict& verdict, Instant now) {
    Session& session = end_relay(connection);
    answer_first(session, {verdict, false});
    serve_queue(session, {}, now);
}

void Sessions::receive(ConnectionId connection, std::string_view text, Instant real_now, Instant now) {
    const Limits& limits = realm_.config.limits;
    Session& session = by_connection_.at(connection);
    if (session.queue.size() > limits.waiting_requests) {
        // An error could not be sent in its turn without being queued too.
        realm_.effects.expel(connection, "too many unanswered requests");
        return;
    }
    session.caller.heard_at = real_now;
    Queued& queued = session.queue.emplace_back(Queued{proto::decode_request(text, limits.message_depth)});
    if (realm_.part.is_front()) queued.to_relay = text;
    if (session.is_relayed) realm_.effects.set_reading(connection, false);
    if (limits.rate_limited && !session.rate.admit(real_now)) {
        queued.decoded.content = Error{ErrorCode::rate_limited, "too many requests; slow down"};
    }
    if (session.queue.size() == 1) serve_queue(session, {}, now);
}

void Sessions::close(ConnectionId connection, Instant now) {
    const auto session = by_connection_.extract(connection);
    if (!session) return;
    hello_deadlines_.remove(connection);
    const Player* player = session.mapped().caller.player;
    if (player == nullptr || is_host(*player)) return;
    realm_.signed_out.erase(connection);
    realm_.lobby.unwatch(connection);
    realm_.tournaments.gallery().unwatch(connection);
    realm_.study->forget(connection);
    realm_.feeds.unwatch(session.mapped().caller.visitor());
    realm_.seeks.remove(connection);
    realm_.rooms.unfollow(session.mapped().caller.visitor(), now);
    realm_.players.disconnect(session.mapped().caller, now);
}

void Sessions::note_lag(ConnectionId connection, Duration round_trip, Instant now) {
    const Caller& caller = caller_of(connection);
    if (caller.player != nullptr) realm_.rooms.note_lag(caller.visitor(), round_trip, now);
}

void Sessions::expire(Instant real_now) {
    while (const auto connection = hello_deadlines_.take_due(real_now)) {
        if (by_connection_.at(*connection).queue.empty()) {
            realm_.effects.expel(*connection, "no hello in time");
        } else {  // Its login is waiting for its turn.
            hello_deadlines_.set(*connection, real_now + realm_.config.limits.hello_time);
        }
    }
}

void Sessions::close_the_signed_out() {
    std::erase_if(realm_.signed_out, [this](ConnectionId connection) {
        if (!by_connection_.at(connection).queue.empty()) return false;
        realm_.journal.send(connection, serialise(proto::SignedOut{}));
        realm_.journal.after_commit(
            [&effects = realm_.effects, connection] { effects.expel(connection, "signed out"); });
        return true;
    });
}

void Sessions::serve_queue(Session& session, std::any result, Instant now) {
    while (!session.queue.empty() && !relay_first(session)) {
        const auto answer = serve_first(session, std::exchange(result, {}), now);
        if (!answer) return;
        answer_first(session, *answer);
    }
}

/// While nothing can be stored, the front refuses by itself.
bool Sessions::relay_first(Session& session) {
    Queued& first = session.queue.front();
    if (first.to_relay.empty()) return false;
    const std::string text = std::exchange(first.to_relay, {});
    const auto* wish = std::get_if<proto::Request>(&first.decoded.content);
    if (wish == nullptr || std::holds_alternative<request::Ping>(*wish) || realm_.journal.is_stalled()) return false;
    session.is_relayed = true;
    // As for a lookup. But a move alone is sent on at once, and its pong must be read in time.
    if (session.queue.size() > 1 || !std::holds_alternative<request::Play>(*wish))
        realm_.effects.set_reading(session.caller.connection, false);
    realm_.cluster.relay(session.caller, *wish, text);
    return true;
}

Sessions::Session& Sessions::end_relay(ConnectionId connection) {
    Session& session = by_connection_.at(connection);
    session.is_relayed = false;
    realm_.effects.set_reading(connection, true);
    return session;
}

std::optional<Answer> Sessions::serve_first(Session& session, std::any result, Instant now) {
    Caller& caller = session.caller;
    const auto& content = session.queue.front().decoded.content;
    if (const auto* error = std::get_if<Error>(&content))
        return Answer::unrevealing(rank_decoding_error(*error, caller));

    auto progress = dispatch(realm_, caller, std::get<proto::Request>(content), std::move(result), now);
    if (auto* answer = std::get_if<Answer>(&progress)) return std::move(*answer);
    Job& job = std::get<Job>(progress);
    if (!realm_.jobs.has_room(job.lane, caller.address)) return Answer::unrevealing(too_busy());
    // A lookup is brief. So a client may send hello, its requests and its goodbye at once, and each is paced and
    // served.
    if (job.lane == Lane::lookup) realm_.effects.set_reading(caller.connection, false);
    const bool may_free_the_disk = std::holds_alternative<request::DeleteGame>(std::get<proto::Request>(content));
    const bool awaits_commit = job.lane == Lane::writing && !(may_free_the_disk && realm_.is_halted);
    if (awaits_commit && realm_.is_spared_the_halt(caller)) return Answer::unrevealing(cannot_store());
    auto start = [this, job = std::move(job), connection = caller.connection, address = caller.address, now] {
        realm_.jobs.start_any(job, std::bind_front(&Sessions::finish_job, this, connection), address, now);
    };
    if (awaits_commit) {
        realm_.journal.after_commit(std::move(start));
    } else {
        start();
    }
    return std::nullopt;
}

void Sessions::finish_job(ConnectionId connection, std::any result, Instant now) {
    if (const auto* step = std::any_cast<ErrandResult>(&result)) take_news(realm_, *step, connection, now);
    const auto found = by_connection_.find(connection);
    if (found == by_connection_.end()) return;
    Session& session = found->second;
    realm_.effects.set_reading(connection, true);
    if (!result.has_value())
        answer_first(session,
                     Answer::unrevealing({ErrorCode::unavailable, "the server failed at that; its log says why"}));
    serve_queue(session, std::move(result), now);
}

void Sessions::answer_first(Session& session, const Answer& answer) {
    const ConnectionId connection = session.caller.connection;
    const proto::Reply reply{session.queue.front().decoded.id, answer.verdict};
    session.queue.pop_front();
    if (session.caller.player != nullptr) hello_deadlines_.remove(connection);
    if (realm_.part.is_shard()) {
        realm_.cluster.answer(connection, answer.verdict);
        return;
    }
    if (reply.error) ++realm_.stats.refusals[reply.error->code.known().value()];
    if (!reply.id && !reply.error) return;
    if (answer.is_revealing && !realm_.is_spared_the_halt(session.caller)) {
        realm_.journal.send(connection, serialise(reply));
    } else {
        realm_.journal.send_unrevealing(connection, serialise(reply));
    }
}

}  // namespace gomoku::server
