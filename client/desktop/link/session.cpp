#include "client/desktop/link/session.hpp"

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

const proto::Error* refusal_in(const std::optional<Trouble>& trouble) {
    return trouble ? std::get_if<proto::Error>(&*trouble) : nullptr;
}

}  // namespace

Session::Session(Profile& profile, const LinkTiming& timing) : profile_(profile), socket_(timing) {
    connect(&socket_, &ReconnectingSocket::opened, this, [this] {
        list_tokens();
        say_hello();
    });
    connect(&socket_, &ReconnectingSocket::received, this, &Session::receive);
    connect(&socket_, &ReconnectingSocket::failed, this, [this](LinkFailure failure) {
        emit failed();
        go_offline(failure);
    });
}

std::optional<Archive> Session::archive() const {
    if (!server_) return std::nullopt;
    Archive archive{*server_, access_code_};
    if (account_) archive.token = account_->token.toStdString();
    if (identity_) archive.token = identity_->token;
    return archive;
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

bool Session::plays_as(const ServerAddress& server, const QString& name) const {
    if (server_ != server) return false;
    const auto chosen = profile_.account(server);
    return chosen ? account_ && account_->id == chosen->id : !account_ && name_ == name;
}

void Session::open(const ServerAddress& server, const QString& name) {
    const auto access_code = profile_.access_code(server);
    if (plays_as(server, name) && access_code_ == access_code) return;
    server_ = server;
    name_ = name;
    account_ = profile_.account(server);
    access_code_ = access_code;
    dial();
}

void Session::close() {
    socket_.close();
    server_.reset();
    identity_.reset();
    account_.reset();
    public_url_.reset();
    device_code_.reset();
    standing_ = {};
    emit standing_changed();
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
    if (account_) return;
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

void Session::list_tokens() {
    untried_tokens_.clear();
    if (!account_) {
        untried_tokens_ = profile_.roster(server_.value()).tokens(name_);
        if (identity_) untried_tokens_.prepend(QString::fromStdString(identity_->token));
        untried_tokens_.removeDuplicates();
    } else if (const auto kept = profile_.keyring(server_.value()).find(account_->id)) {
        untried_tokens_ << kept->token;
    }
}

void Session::say_hello() {
    proto::request::Hello hello = hello_to(archive().value());
    if (device_code_) {
        hello.device_code = device_code_;
    } else if (account_ && untried_tokens_.empty()) {
        leave_account(false);
        return;
    } else {
        hello.name = (account_ ? account_->name : name_).toStdString();
        if (!untried_tokens_.empty()) hello.token = untried_tokens_.front().toStdString();
    }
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
        if (account_) forget_token(untried_tokens_.front());
        untried_tokens_.pop_front();  // With none left, a guest's hello makes a new player.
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
        std::visit([this](const auto& content) { take(content); }, *message);
        emit received(*message);
    } else if (const auto* malformed = std::get_if<proto::MalformedMessage>(&decoded)) {
        qWarning("The server sent a malformed message: %s", malformed->cause.c_str());
        socket_.fail(LinkFailure::not_gomoku);
    }
}

void Session::take(const proto::Welcome& welcome) {
    identity_ = {welcome.player, welcome.token};
    public_url_ = welcome.public_url;
    standing_ = {.name = QString::fromStdString(welcome.name),
                 .account = welcome.account,
                 .registration = welcome.registration,
                 .admits_guests = welcome.guests,
                 .has_chat = welcome.chat,
                 .has_study = welcome.analysis.has_value()};
    profile_.keyring(server_.value()).set_offered(standing_.has_accounts());
    const bool is_by_code = std::exchange(device_code_, std::nullopt).has_value();
    if (is_by_code) take_over_player();
    keep_account();
    if (!account_) profile_.roster(*server_).keep_token(name_, QString::fromStdString(welcome.token));
    emit standing_changed();
    if (is_by_code) emit player_changed(welcome);
}

void Session::take(const proto::AccountChanged& change) {
    standing_.name = QString::fromStdString(change.name);
    standing_.account = change.account;
    standing_.has_chat = change.chat;
    if (identity_) keep_account();
    emit standing_changed();
}

void Session::take(const proto::SignedOut& /*end*/) {
    if (!account_ || !identity_) return;
    forget_token(QString::fromStdString(identity_->token));
    if (!profile_.account(server_.value())) leave_account(false);  // Otherwise it comes back with a newer token.
}

void Session::take(const proto::Reply& reply) {
    if (!reply.id) return;
    if (const auto awaited = awaited_.extract(*reply.id)) awaited.mapped()(reply.error);
}

}  // namespace gomoku::desktop
