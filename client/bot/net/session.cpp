#include "client/bot/net/session.hpp"

#include <spdlog/spdlog.h>

#include "client/bot/text.hpp"
#include "common/overloaded.hpp"
#include "proto/codec.hpp"

namespace gomoku::bot {
namespace {

constexpr const char* where_tokens_come_from = "make an engine's token on the page of your account";

std::string describe_ban(const proto::Sanction& ban) {
    std::string text = ban.reason.empty() ? "" : ": " + excerpt(ban.reason);
    if (ban.until) {
        const auto left = std::chrono::ceil<std::chrono::minutes>(*ban.until - std::chrono::system_clock::now());
        text += fmt::format(" (for {} more minutes)", left.count());
    }
    return text;
}

}  // namespace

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
    handlers_.on_challenges({});
    const Duration pause = pauses_.next();
    spdlog::warn("no link to the server: {}; trying again in {} ms", cause, pause.count());
    redial_.start(pause, [this] { dial(); });
}

void Session::give_up(const std::string& cause) {
    hang_up();
    handlers_.on_failure(cause);
}

/// With no token left to try, it makes a new player.
void Session::say_hello(std::size_t tokens_refused) {
    proto::request::Hello hello{
        .name = name_, .access = endpoint_.url.access_code, .bot = true, .device = "gomoku-bot"};
    if (tokens_refused < tokens_.all().size()) {
        hello.token = tokens_.all()[tokens_refused];
    } else if (tokens_refused > 0) {
        spdlog::warn("the server does not know this player; going on as a new one");
    }
    ask(hello, [this, tokens_refused](const auto& error) {
        if (error) {
            take_hello_refusal(tokens_refused, *error);
        } else {
            take_welcome();
        }
    });
}

void Session::take_welcome() {
    if (!welcome_) {
        lose_link("it sends no welcome");
    } else if (tokens_.is_accounts() && !welcome_->account) {
        give_up(fmt::format("the token is a guest's: {}", where_tokens_come_from));
    } else if (!welcome_->guests && !welcome_->account) {
        give_up(fmt::format("the server admits no guests: {}, and see --token-file", where_tokens_come_from));
    } else {
        if (welcome_->account) spdlog::info("signed in as {}", welcome_->name);
        is_online_ = true;
        pauses_.reset();
        tokens_.keep(welcome_->token);
        handlers_.on_welcome(*welcome_);
    }
}

void Session::take_hello_refusal(std::size_t tokens_refused, const proto::Error& error) {
    const bool is_unknown = error.code == proto::ErrorCode::bad_token;
    if (is_unknown && tokens_.is_accounts()) {
        give_up(fmt::format("the token is wrong or has ended: {}", where_tokens_come_from));
    } else if (error.code == proto::ErrorCode::not_permitted && tokens_.is_accounts()) {
        give_up(fmt::format("the token is a person's: {}", where_tokens_come_from));
    } else if (is_unknown && tokens_refused < tokens_.all().size()) {
        say_hello(tokens_refused + 1);
    } else if (is_temporary(error)) {
        lose_link(error.message);
    } else {
        give_up("the server refuses the bot: " + error.message + (error.sanction ? describe_ban(*error.sanction) : ""));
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
            if (room_ && room_->state.code == closed.room) room_.reset();
            handlers_.on_closed(closed);
        },
        [this](const proto::Challenges& challenges) { handlers_.on_challenges(challenges); },
        [](const auto& /*of_no_use_to_a_bot*/) {},
    };
    std::visit(handle, message);
}

}  // namespace gomoku::bot
