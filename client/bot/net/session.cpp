#include "client/bot/net/session.hpp"

#include <spdlog/spdlog.h>

#include "common/overloaded.hpp"
#include "proto/codec.hpp"

namespace gomoku::bot {

Session::Session(EventLoop& loop, Endpoint endpoint, Tokens tokens, Handlers handlers)
    : loop_(loop),
      endpoint_(std::move(endpoint)),
      tokens_(std::move(tokens)),
      handlers_(std::move(handlers)),
      redial_(loop) {}

void Session::open(std::string name) {
    name_ = std::move(name);
    hang_up();
    dial();
}

void Session::ask(const proto::Request& request, OnReply on_reply) {
    on_reply_ = std::move(on_reply);
    socket_->send(proto::encode_request(request, ++last_request_));
}

void Session::dial() {
    socket_.emplace(loop_, endpoint_,
                    WebSocket::Handlers{.on_open = [this] { say_hello(0); },
                                        .on_message = [this](const std::string& text) { receive(text); },
                                        .on_loss = [this](const std::string& cause) { lose_link(cause); }});
}

void Session::hang_up() {
    socket_.reset();
    redial_.cancel();
    is_online_ = false;
    on_reply_ = nullptr;
    room_.reset();
}

void Session::lose_link(const std::string& cause) {
    hang_up();
    if (!welcome_) {
        handlers_.on_failure(fmt::format("cannot connect to {}: {}", endpoint_.url.page(), cause));
        return;
    }
    const Duration pause = pauses_.next();
    spdlog::warn("no link to the server: {}; trying again in {} ms", cause, pause.count());
    redial_.start(pause, [this] { dial(); });
}

/// With no token left to try, it makes a new player.
void Session::say_hello(std::size_t tokens_refused) {
    proto::request::Hello hello{.name = name_, .access = endpoint_.url.access_code, .bot = true};
    if (tokens_refused < tokens_.all().size()) {
        hello.token = tokens_.all()[tokens_refused];
    } else if (tokens_refused > 0) {
        spdlog::warn("the server does not know this player; going on as a new one");
    }
    ask(hello, [this, tokens_refused](const auto& error) { take_hello_reply(tokens_refused, error); });
}

void Session::take_hello_reply(std::size_t tokens_refused, const std::optional<proto::Error>& error) {
    if (!welcome_ && !error) {
        lose_link("it sends no welcome");
    } else if (!error) {
        is_online_ = true;
        pauses_.reset();
        tokens_.keep(welcome_->token);
        handlers_.on_welcome(*welcome_);
    } else if (error->code == proto::ErrorCode::bad_token && tokens_refused < tokens_.all().size()) {
        say_hello(tokens_refused + 1);
    } else if (is_temporary(*error)) {
        lose_link(error->message);
    } else {
        hang_up();
        handlers_.on_failure("the server refuses the bot: " + error->message);
    }
}

void Session::receive(const std::string& text) {
    const auto decoded = proto::decode_message(text);
    if (const auto* message = std::get_if<proto::Message>(&decoded)) {
        take(*message);
    } else if (const auto* malformed = std::get_if<proto::MalformedMessage>(&decoded)) {
        lose_link("it sent a malformed message: " + malformed->cause);
    }
}

void Session::take(const proto::Message& message) {
    const Overloaded handle{
        [this](const proto::Welcome& welcome) { welcome_ = welcome; },
        [this](const proto::Reply& reply) {
            // An error about a request that the server would not read has no id.
            if (on_reply_ && reply.id.value_or(last_request_) == last_request_) {
                std::exchange(on_reply_, nullptr)(reply.error);
            }
        },
        [this](const proto::Snapshot& snapshot) {
            room_ = snapshot;
            handlers_.on_room();
        },
        [this](const proto::Update& update) {
            if (room_ && apply_update(update, room_->state)) {
                handlers_.on_room();
            } else {
                lose_link("an update is out of step");
            }
        },
        [this](const proto::Closed& closed) {
            room_.reset();
            handlers_.on_closed(closed);
        },
        [](const auto& /*of_no_use_to_a_bot*/) {},
    };
    std::visit(handle, message);
}

}  // namespace gomoku::bot
