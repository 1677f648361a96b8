#include "server/core/hub.hpp"

#include <utility>

#include "common/overloaded.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
namespace request = proto::request;

Error hello_first() {
    return {ErrorCode::hello_first, "send hello first"};
}

Error second_hello() {
    return {ErrorCode::bad_request, "this connection has said hello already"};
}

/// The codec does not know whether hello was said, which can call for an error of higher rank than its own.
Error rank_decoding_error(const Error& error, bool greeted) {
    if (error.code == ErrorCode::unsupported_protocol && greeted) return second_hello();
    if (error.code == ErrorCode::bad_settings && !greeted) return hello_first();
    return error;
}

template <proto::Named Enum>
std::vector<proto::Open<Enum>> all_values() {
    std::vector<proto::Open<Enum>> values;
    values.reserve(proto::names<Enum>.size());
    for (const auto& name : proto::names<Enum>) values.emplace_back(name.value);
    return values;
}

}  // namespace

Hub::Hub(HubConfig config, Effects& effects)
    : config_(std::move(config)), effects_(effects), lobby_(effects), rooms_(config_.limits, lobby_, effects) {}

void Hub::connect(ConnectionId connection) {
    const RateLimiter rate(config_.limits.requests_per_second, config_.limits.request_burst);
    sessions_.emplace(connection, Session{connection, rate});
}

void Hub::receive(ConnectionId connection, std::string_view text, Instant now) {
    Session& session = sessions_.at(connection);
    if (session.queue.size() > config_.limits.waiting_requests) {
        // An error could not be sent in its turn without being queued too.
        effects_.expel(connection);
        return;
    }
    proto::DecodedRequest& decoded = session.queue.emplace_back(proto::decode_request(text));
    if (config_.limits.rate_limited && !session.rate.admit(now)) {
        decoded.content = Error{ErrorCode::rate_limited, "too many requests; slow down"};
    }
    if (session.queue.size() == 1) serve_queue(session, now);
}

void Hub::disconnect(ConnectionId connection, Instant now) {
    const auto session = sessions_.extract(connection);
    if (!session) return;
    lobby_.unwatch(connection);
    rooms_.unfollow({connection, session.mapped().player});
    schedule_announcements(now);
}

void Hub::finish_password_job(ConnectionId connection, const std::optional<std::string>& hash, Instant now) {
    --password_jobs_;
    const auto found = sessions_.find(connection);
    if (found == sessions_.end()) return;
    answer_first(found->second, hash, now);
    serve_queue(found->second, now);
}

void Hub::wake() {
    wake_pending_ = false;
    rooms_.announce_spectators();
    lobby_.announce_changes();
}

void Hub::serve_queue(Session& session, Instant now) {
    while (!session.queue.empty()) {
        if (auto job = password_job_for(session, session.queue.front())) {
            if (password_jobs_ < config_.limits.password_jobs) {
                ++password_jobs_;
                effects_.start_password_job(session.connection, std::move(*job));
                break;
            }
            session.queue.front().content = Error{ErrorCode::unavailable, "too many passwords to check; try again"};
        }
        answer_first(session, std::nullopt, now);
    }
    schedule_announcements(now);
}

std::optional<PasswordJob> Hub::password_job_for(const Session& session, const proto::DecodedRequest& decoded) {
    const auto* request = std::get_if<proto::Request>(&decoded.content);
    if (request == nullptr || session.player == nullptr) return std::nullopt;

    if (const auto* create = std::get_if<request::Create>(request); create != nullptr && create->password) {
        return PasswordJob{*create->password};
    }
    if (const auto* join = std::get_if<request::Join>(request); join != nullptr && join->password) {
        if (auto lock = rooms_.lock_on(join->room, session.player->id)) return PasswordJob{*join->password, lock};
    }
    return std::nullopt;
}

void Hub::answer_first(Session& session, const std::optional<std::string>& password_hash, Instant now) {
    const proto::DecodedRequest& decoded = session.queue.front();
    proto::Reply reply{.id = decoded.id};
    if (const auto* request = std::get_if<proto::Request>(&decoded.content)) {
        reply.error = serve(session, *request, password_hash, now);
    } else {
        reply.error = rank_decoding_error(std::get<Error>(decoded.content), session.player != nullptr);
    }
    if (reply.id || reply.error) effects_.send(session.connection, serialise(reply));
    session.queue.pop_front();
}

Verdict Hub::serve(Session& session, const proto::Request& request, const std::optional<std::string>& password_hash,
                   Instant now) {
    const bool needs_hello =
        !std::holds_alternative<request::Ping>(request) && !std::holds_alternative<request::Hello>(request);
    if (needs_hello && session.player == nullptr) return hello_first();

    const Visitor visitor{session.connection, session.player};
    const Overloaded handle{
        [&](const request::Ping&) { return Verdict(); },
        [&](const request::Hello& hello) { return greet(session, hello); },
        [&](const request::Create& create) { return rooms_.create(visitor, create, password_hash); },
        [&](const request::Join& join) { return rooms_.join(visitor, join, password_hash, now); },
        [&](const request::Leave& leave) { return rooms_.leave(visitor, leave); },
        [&](const request::Unseat&) { return rooms_.unseat(visitor, now); },
        [&](const request::Play& play) { return rooms_.play(visitor, play, now); },
        [&](const request::WatchLobby& watch) { return watch_lobby(session, watch); },
        [&](const request::LeaveLobby&) {
            lobby_.unwatch(session.connection);
            return Verdict();
        },
    };
    return std::visit(handle, request);
}

Verdict Hub::greet(Session& session, const request::Hello& hello) {
    if (session.player != nullptr) return second_hello();
    if (!hello.token && players_.size() >= config_.limits.players) {
        return Error{ErrorCode::unavailable, "the server has no space for a new player"};
    }
    const std::string token = hello.token ? *hello.token : random_hex(effects_) + random_hex(effects_);
    Player* player = hello.token ? players_.find(token) : &players_.add(token);
    if (player == nullptr) return Error{ErrorCode::bad_token, "this server does not know that token"};

    player->name = hello.name;
    player->kind = hello.bot ? proto::PlayerKind::bot : proto::PlayerKind::human;
    session.player = player;

    proto::Welcome welcome{.player = to_string(player->id), .name = player->name, .token = token};
    welcome.rooms = rooms_.seats_of(player->id);
    welcome.rules = all_values<Rule>();
    welcome.openings = all_values<proto::Opening>();
    welcome.public_url = config_.public_url;
    effects_.send(session.connection, serialise(welcome));
    return std::nullopt;
}

Verdict Hub::watch_lobby(const Session& session, const request::WatchLobby& request) {
    const auto cursor = Lobby::parse_cursor(request.cursor);
    if (!cursor) return Error{ErrorCode::bad_request, "cursor must be the next of an earlier page"};
    lobby_.watch(session.connection, *cursor);
    return std::nullopt;
}

void Hub::schedule_announcements(Instant now) {
    if (wake_pending_ || !(rooms_.has_unannounced_spectators() || lobby_.has_unannounced_changes())) return;
    wake_pending_ = true;
    effects_.wake_at(now + gathering_time);
}

}  // namespace gomoku::server
