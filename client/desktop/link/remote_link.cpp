#include "client/desktop/link/remote_link.hpp"

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

namespace request = proto::request;
using proto::ErrorCode;

std::optional<std::string> password_in(const proto::Request& create_or_join) {
    const auto* create = std::get_if<request::Create>(&create_or_join);
    return create != nullptr ? create->password : std::get<request::Join>(create_or_join).password;
}

bool may_pass(const proto::Error& error) {
    return error.code == ErrorCode::unavailable || error.code == ErrorCode::rate_limited;
}

}  // namespace

RemoteLink::RemoteLink(Profile& profile, const LinkTiming& timing) : profile_(profile), socket_(timing) {
    connect(&socket_, &ReconnectingSocket::opened, this, &RemoteLink::say_hello);
    connect(&socket_, &ReconnectingSocket::received, this, &RemoteLink::receive);
    connect(&socket_, &ReconnectingSocket::failed, this, [this](LinkFailure failure) {
        // A create that went out may have been served, and sending it again would make a second room.
        if (online_ && entry_ && std::holds_alternative<request::Create>(*entry_)) entry_.reset();
        trouble_ = failure;
        go_offline();
    });
}

void RemoteLink::connect_to(const ServerAddress& server, const QString& name) {
    if (server_ == server && name_ == name) return;
    if (server_ != server) {
        lobby_cursor_.reset();
        emit server_changed();
    }
    server_ = server;
    name_ = name;
    seats_.clear();
    entry_.reset();
    trouble_.reset();
    go_offline();
    socket_.open(server.socket_url());
}

std::optional<ServerAddress> RemoteLink::public_address() const {
    const auto announced = public_url_ ? parse_destination(QString::fromStdString(*public_url_)) : std::nullopt;
    return announced ? announced->server : server_;
}

void RemoteLink::enter(const proto::Request& create_or_join) {
    if (online_ && entry_) return;  // A second click, while the first awaits its reply.
    entry_ = create_or_join;
    if (online_) send_entry();
    emit connection_changed();
}

void RemoteLink::watch_lobby(std::optional<std::string> cursor) {
    lobby_cursor_ = std::move(cursor);
    if (online_ && !room()) ask(request::WatchLobby{lobby_cursor_}, {});
}

void RemoteLink::send(const proto::Request& request) {
    if (!online_) return;
    proto::Request completed = request;
    if (auto* join = std::get_if<request::Join>(&completed)) join->password = room_password_;

    const auto* play = std::get_if<request::Play>(&request);
    const bool is_move = play != nullptr && play->turn;
    if (is_move && unconfirmed_move_ && unconfirmed_move_->turn == play->turn) return;  // A double click.
    if (is_move) unconfirmed_move_ = *play;
    ask(completed, [this, is_move](const auto& error) {
        if (is_move) unconfirmed_move_.reset();
        if (error) emit refused(*error);
    });
}

void RemoteLink::leave() {
    const auto& followed = room();
    if (!followed) return;
    if (online_) {
        ask(request::Leave{followed->state.code}, {});
        if (followed->state.status != Status::playing) seats_.erase(followed->state.code);
    }
    stop_following();
}

void RemoteLink::ask(const proto::Request& request, OnReply on_reply) {
    const proto::RequestId id = ++requests_sent_;
    if (on_reply) awaited_[id] = std::move(on_reply);
    socket_.send(proto::encode_request(request, id));
}

void RemoteLink::say_hello() {
    const request::Hello hello{.name = name_.toStdString(), .token = profile_.token(server_.value(), name_)};
    ask(hello, [this](const auto& error) { on_hello_reply(error); });
}

void RemoteLink::on_hello_reply(const std::optional<proto::Error>& error) {
    if (error && error->code == ErrorCode::bad_token && profile_.token(server_.value(), name_)) {
        profile_.set_token(server_.value(), name_, std::nullopt);  // The server has forgotten us: start anew.
        say_hello();
    } else if (error) {
        socket_.fail(LinkFailure::lost);
        trouble_ = *error;
        emit connection_changed();
    } else if (const auto& followed = room()) {
        rejoin(followed->state.code);
    } else {
        online_ = true;
        trouble_.reset();
        watch_lobby(lobby_cursor_);
        if (entry_) send_entry();
        emit connection_changed();
    }
}

void RemoteLink::rejoin(const std::string& code) {
    // A seat's holder gets it back whatever the role asked for, and nobody else should be seated by a reconnect.
    ask(request::Join{code, proto::Role::spectator, room_password_}, [this](const auto& error) {
        if (error && may_pass(*error)) {
            socket_.fail(LinkFailure::lost);
            return;
        }
        online_ = true;
        trouble_.reset();
        if (error) lose_room();

        // A move made just before the drop may never have arrived. If its turn is still open, it has not.
        const auto move = std::exchange(unconfirmed_move_, std::nullopt);
        const auto turn = room() ? room()->state.turn : std::nullopt;
        if (move && turn && move->turn == turn->id) send(*move);
        emit connection_changed();
    });
}

void RemoteLink::send_entry() {
    const proto::Request entry = entry_.value();
    room_password_ = password_in(entry);
    ask(entry, [this, entry](const auto& error) {
        entry_.reset();
        emit connection_changed();
        if (error) {
            emit entry_refused(entry, *error);
        } else {
            ask(request::LeaveLobby{}, {});
        }
    });
}

void RemoteLink::go_offline() {
    online_ = false;
    awaited_.clear();
    if (room()) entry_.reset();
    emit connection_changed();
}

void RemoteLink::lose_room() {
    seats_.erase(room().value().state.code);
    stop_following();
    emit room_lost();
}

void RemoteLink::stop_following() {
    unconfirmed_move_.reset();
    set_room(std::nullopt);
    watch_lobby(lobby_cursor_);
}

void RemoteLink::receive(const std::string& text) {
    const auto decoded = proto::decode_message(text);
    if (const auto* message = std::get_if<proto::Message>(&decoded)) {
        std::visit([this](const auto& content) { take(content); }, *message);
    } else if (const auto* malformed = std::get_if<proto::MalformedMessage>(&decoded)) {
        qWarning("The server sent a malformed message: %s", malformed->cause.c_str());
        socket_.fail(LinkFailure::not_gomoku);
    }
}

void RemoteLink::take(const proto::Welcome& welcome) {
    profile_.set_token(server_.value(), name_, welcome.token);
    public_url_ = welcome.public_url;
    seats_ = {welcome.rooms.begin(), welcome.rooms.end()};
}

void RemoteLink::take(const proto::Reply& reply) {
    if (!reply.id) return;
    if (const auto awaited = awaited_.extract(*reply.id)) awaited.mapped()(reply.error);
}

void RemoteLink::take(const proto::Snapshot& snapshot) {
    if (!room() && !entry_) return;  // It was on its way when we left.
    if (snapshot.you) {
        seats_.insert(snapshot.state.code);
    } else {
        seats_.erase(snapshot.state.code);
    }
    set_room(snapshot);
}

void RemoteLink::take(const proto::Update& update) {
    auto followed = room();
    if (!followed) return;
    if (!apply_update(update, followed->state)) {
        socket_.fail(LinkFailure::lost);  // Out of step: reconnecting brings the whole state.
        return;
    }
    set_room(std::move(followed));
    emit happened(update.event, update.by);
}

void RemoteLink::take(const proto::Closed& closed) {
    if (room() && room()->state.code == closed.room) lose_room();
}

}  // namespace gomoku::desktop
