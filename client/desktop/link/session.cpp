#include "client/desktop/link/session.hpp"

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

const proto::Error* refusal_in(const std::optional<Session::Trouble>& trouble) {
    return trouble ? std::get_if<proto::Error>(&*trouble) : nullptr;
}

}  // namespace

Session::Session(Profile& profile, const LinkTiming& timing) : profile_(profile), socket_(timing) {
    connect(&socket_, &ReconnectingSocket::opened, this, [this] {
        untried_tokens_ = profile_.roster(server_.value()).tokens(name_);
        if (identity_) untried_tokens_.prepend(QString::fromStdString(identity_->token));
        untried_tokens_.removeDuplicates();
        say_hello();
    });
    connect(&socket_, &ReconnectingSocket::received, this, &Session::receive);
    connect(&socket_, &ReconnectingSocket::failed, this, [this](LinkFailure failure) {
        emit failed();
        go_offline(failure);
    });
}

std::optional<Archive> Session::archive() const {
    return server_ ? std::optional(Archive{*server_, access_code_}) : std::nullopt;
}

std::optional<ServerAddress> Session::public_address() const {
    const auto announced = public_url_ ? parse_destination(QString::fromStdString(*public_url_)) : std::nullopt;
    return announced ? announced->server : server_;
}

bool Session::needs_access_code() const {
    const proto::Error* refusal = refusal_in(trouble_);
    return refusal != nullptr && refusal->code == proto::ErrorCode::bad_access_code;
}

bool Session::has_given_up() const {
    const proto::Error* refusal = refusal_in(trouble_);
    return refusal != nullptr && !is_temporary(*refusal);
}

void Session::open(const ServerAddress& server, const QString& name) {
    const auto access_code = profile_.access_code(server);
    if (server_ == server && name_ == name && access_code_ == access_code) return;
    server_ = server;
    name_ = name;
    access_code_ = access_code;
    dial();
}

void Session::close() {
    socket_.close();
    server_.reset();
    identity_.reset();
    public_url_.reset();
    device_code_.reset();
    go_offline(std::nullopt);
}

void Session::dial() {
    go_offline(std::nullopt);
    socket_.open(server_.value().socket_url());
}

void Session::become(const std::string& device_code) {
    device_code_ = device_code;
    dial();
}

void Session::settle() {
    Roster roster = profile_.roster(server_.value());
    roster.add(name_);
    if (identity_) roster.keep_token(name_, QString::fromStdString(identity_->token));
    if (profile_.name_origin() == NameOrigin::typing) profile_.set_player_name(name_);
    emit settled();
}

void Session::note_restored() {
    connected_ = true;
    trouble_.reset();
}

void Session::ask(const proto::Request& request, OnReply on_reply) {
    const proto::RequestId id = ++requests_sent_;
    if (on_reply) awaited_[id] = std::move(on_reply);
    socket_.send(proto::encode_request(request, id));
}

void Session::go_offline(std::optional<Trouble> trouble) {
    connected_ = false;
    trouble_ = std::move(trouble);
    awaited_.clear();
    emit went_offline();
}

void Session::say_hello() {
    proto::request::Hello hello{.name = name_.toStdString()};
    if (!untried_tokens_.empty()) hello.token = untried_tokens_.front().toStdString();
    if (device_code_) hello = {.device_code = device_code_};
    if (access_code_) hello.access = access_code_->toStdString();
    ask(hello, [this](const auto& error) { on_hello_reply(error); });
}

void Session::on_hello_reply(const std::optional<proto::Error>& error) {
    if (!error) {
        emit greeted();
    } else if (device_code_) {
        device_code_.reset();
        emit device_code_refused(*error);
        say_hello();
    } else if (error->code == proto::ErrorCode::bad_token && !untried_tokens_.empty()) {
        untried_tokens_.pop_front();  // With none left, hello makes a new player.
        say_hello();
    } else {
        if (is_temporary(*error)) {
            fail();
        } else {
            socket_.close();
        }
        go_offline(*error);
    }
}

void Session::receive(const std::string& text) {
    const auto decoded = proto::decode_message(text);
    if (const auto* message = std::get_if<proto::Message>(&decoded)) {
        if (const auto* welcome = std::get_if<proto::Welcome>(message)) take(*welcome);
        if (const auto* reply = std::get_if<proto::Reply>(message)) take(*reply);
        emit received(*message);
    } else if (const auto* malformed = std::get_if<proto::MalformedMessage>(&decoded)) {
        qWarning("The server sent a malformed message: %s", malformed->cause.c_str());
        socket_.fail(LinkFailure::not_gomoku);
    }
}

void Session::take(const proto::Welcome& welcome) {
    identity_ = {welcome.player, welcome.token};
    if (std::exchange(device_code_, std::nullopt)) {
        name_ = QString::fromStdString(welcome.name);
        profile_.set_player_name(name_);
        settle();
        emit player_changed(welcome);
    }
    profile_.roster(server_.value()).keep_token(name_, QString::fromStdString(welcome.token));
    public_url_ = welcome.public_url;
    has_chat_ = welcome.chat;
}

void Session::take(const proto::Reply& reply) {
    if (!reply.id) return;
    if (const auto awaited = awaited_.extract(*reply.id)) awaited.mapped()(reply.error);
}

}  // namespace gomoku::desktop
