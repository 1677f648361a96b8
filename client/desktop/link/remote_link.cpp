#include "client/desktop/link/remote_link.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

namespace request = proto::request;
using proto::ErrorCode;

constexpr std::size_t max_chat_lines = 200;

std::optional<std::string> password_in(const proto::Request& create_or_join) {
    const auto* create = std::get_if<request::Create>(&create_or_join);
    return create != nullptr ? create->password : std::get<request::Join>(create_or_join).password;
}

bool may_pass(const proto::Error& error) {
    return error.code == ErrorCode::unavailable || error.code == ErrorCode::rate_limited;
}

const proto::Error* refusal_in(const std::optional<RemoteLink::Trouble>& trouble) {
    return trouble ? std::get_if<proto::Error>(&*trouble) : nullptr;
}

}  // namespace

RemoteLink::RemoteLink(Profile& profile, const LinkTiming& timing) : profile_(profile), socket_(timing) {
    connect(&socket_, &ReconnectingSocket::opened, this, &RemoteLink::say_hello);
    connect(&socket_, &ReconnectingSocket::received, this, &RemoteLink::receive);
    connect(&socket_, &ReconnectingSocket::failed, this, [this](LinkFailure failure) {
        // Not sent again later: the user would be surprised, and a create may have been served already.
        if (std::exchange(entry_, std::nullopt) && !room()) emit entry_failed();
        go_offline(failure);
    });
}

void RemoteLink::connect_to(const ServerAddress& server, const QString& name) {
    const auto access_code = profile_.access_code(server);
    if (server_ == server && name_ == name && access_code_ == access_code) return;
    if (server_ != server) {
        lobby_cursor_.reset();
        emit server_changed();
    }
    if (server_ != server || name_ != name) hang_up();
    server_ = server;
    name_ = name;
    access_code_ = access_code;
    dial();
}

void RemoteLink::hang_up() {
    socket_.close();
    server_.reset();
    identity_.reset();
    public_url_.reset();
    seats_.clear();
    entry_.reset();
    seek_.reset();
    device_code_.reset();
    seat_to_give_up_.reset();
    go_offline(std::nullopt);
}

std::optional<Archive> RemoteLink::archive() const {
    return server_ ? std::optional(Archive{*server_, access_code_}) : std::nullopt;
}

std::optional<ServerAddress> RemoteLink::public_address() const {
    const auto announced = public_url_ ? parse_destination(QString::fromStdString(*public_url_)) : std::nullopt;
    return announced ? announced->server : server_;
}

bool RemoteLink::needs_access_code() const {
    const proto::Error* refusal = refusal_in(trouble_);
    return refusal != nullptr && refusal->code == ErrorCode::bad_access_code;
}

bool RemoteLink::has_given_up() const {
    const proto::Error* refusal = refusal_in(trouble_);
    return refusal != nullptr && !may_pass(*refusal);
}

void RemoteLink::enter(const proto::Request& create_or_join) {
    if (connected_ && entry_) return;  // A second click, while the first awaits its reply.
    entry_ = create_or_join;
    if (connected_) {
        send_entry();
    } else if (trouble_) {
        dial();
    }
    emit connection_changed();
}

void RemoteLink::seek(const proto::Settings& settings) {
    seek_ = request::Seek{settings};
    seek_sent_ = false;
    if (connected_) send_seek();
    emit connection_changed();
}

void RemoteLink::cancel_seek() {
    // A room that crosses the request is still entered, since an opponent waits in it.
    const auto forget = [this](const std::optional<proto::Error>& error) {
        if (!error) seek_.reset();
        emit connection_changed();
    };
    if (connected_) {
        ask(request::CancelSeek{}, forget);
    } else {
        forget(std::nullopt);
    }
}

void RemoteLink::become(const std::string& device_code) {
    device_code_ = device_code;
    seek_.reset();
    seat_to_give_up_.reset();
    dial();
}

void RemoteLink::say(const std::string& text, const std::function<void()>& on_refusal) {
    ask(request::Chat{text}, [this, on_refusal](const auto& error) {
        if (!error) return;
        on_refusal();
        emit refused(*error);
    });
}

void RemoteLink::watch_lobby(std::optional<std::string> cursor) {
    lobby_cursor_ = std::move(cursor);
    if (connected_ && !room()) ask(request::WatchLobby{.cursor = lobby_cursor_, .live = true});
}

void RemoteLink::send(const proto::Request& request) {
    if (!is_online()) return;
    proto::Request completed = request;
    if (auto* join = std::get_if<request::Join>(&completed)) {
        if (join->password) room_password_ = join->password;
        join->password = room_password_;
    }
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
    if (followed->state.status != Status::playing) seats_.erase(followed->state.code);
    if (!std::exchange(room_end_, std::nullopt)) send_leave(followed->state.code);
    unconfirmed_move_.reset();
    chat_.clear();
    hold_clock(halted_);
    set_room(std::nullopt);
    watch_lobby(lobby_cursor_);
    emit connection_changed();
}

void RemoteLink::dial() {
    go_offline(std::nullopt);
    socket_.open(server_.value().socket_url());
}

void RemoteLink::go_offline(std::optional<Trouble> trouble) {
    connected_ = false;
    halted_ = false;
    hold_clock(room_end_.has_value());
    trouble_ = std::move(trouble);
    awaited_.clear();
    emit connection_changed();
}

void RemoteLink::go_online() {
    connected_ = true;
    trouble_.reset();
    if (seat_to_give_up_) send_leave(*seat_to_give_up_);
    watch_lobby(lobby_cursor_);
    if (entry_) {
        send_entry();
    } else if (seek_) {
        send_seek();
    }

    // A move made just before the drop may never have arrived. If its turn is still open, it has not.
    const auto move = std::exchange(unconfirmed_move_, std::nullopt);
    const auto turn = room() ? room()->state.turn : std::nullopt;
    if (move && turn && move->turn == turn->id) send(*move);
    emit connection_changed();
}

void RemoteLink::ask(const proto::Request& request, OnReply on_reply) {
    const proto::RequestId id = ++requests_sent_;
    if (on_reply) awaited_[id] = std::move(on_reply);
    socket_.send(proto::encode_request(request, id));
}

void RemoteLink::say_hello() {
    request::Hello hello{.name = name_.toStdString(), .token = profile_.token(server_.value(), name_)};
    if (device_code_) hello = {.device_code = device_code_};
    if (access_code_) hello.access = access_code_->toStdString();
    ask(hello, [this](const auto& error) { on_hello_reply(error); });
}

void RemoteLink::on_hello_reply(const std::optional<proto::Error>& error) {
    if (error && device_code_) {
        device_code_.reset();
        emit device_code_refused(*error);
        say_hello();
    } else if (error && error->code == ErrorCode::bad_token && profile_.token(server_.value(), name_)) {
        profile_.set_token(server_.value(), name_, std::nullopt);  // The server has forgotten us: start anew.
        say_hello();
    } else if (error) {
        if (may_pass(*error)) {
            socket_.fail(LinkFailure::lost);
        } else {
            socket_.close();
        }
        go_offline(*error);
    } else if (room() && !room_end_) {
        rejoin(room()->state.code);
    } else {
        go_online();
    }
}

void RemoteLink::rejoin(const std::string& code) {
    // A seat's holder gets it back whatever the role asked for, and nobody else should be seated by a reconnect.
    ask(request::Join{code, proto::Role::spectator, room_password_}, [this](const auto& error) {
        if (error && may_pass(*error)) {
            socket_.fail(LinkFailure::lost);
            return;
        }
        if (error && room()) room_end_ = *error;
        go_online();
    });
}

void RemoteLink::send_entry() {
    const proto::Request entry = entry_.value();
    room_password_ = password_in(entry);
    ask(entry, [this, entry](const auto& error) {
        entry_.reset();
        emit connection_changed();
        if (error) emit entry_refused(entry, *error);
    });
}

void RemoteLink::send_seek() {
    room_password_.reset();
    seek_sent_ = true;
    const proto::Request seek = seek_.value();
    ask(seek, [this, seek](const auto& error) {
        if (!error) return;
        seek_.reset();
        emit connection_changed();
        emit entry_refused(seek, *error);
    });
}

/// While the link is down, it is kept for when it is up again.
void RemoteLink::send_leave(const std::string& code) {
    seat_to_give_up_ = code;
    if (connected_) ask(request::Leave{code}, [this](const auto&) { seat_to_give_up_.reset(); });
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
    if (std::exchange(device_code_, std::nullopt)) {
        name_ = QString::fromStdString(welcome.name);
        profile_.set_player_name(name_);
        if (welcome.rooms.size() == 1) entry_ = request::Join{welcome.rooms.front()};
        emit player_changed();
    }
    profile_.set_token(server_.value(), name_, welcome.token);
    identity_ = {welcome.player, welcome.token};
    public_url_ = welcome.public_url;
    has_chat_ = welcome.chat;

    // A seat that appeared during a drop, while seeking, is the match whose news was lost.
    const auto gained =
        std::ranges::find_if(welcome.rooms, [this](const auto& code) { return !seats_.contains(code); });
    if (seek_ && seek_sent_ && gained != welcome.rooms.end()) entry_ = request::Join{*gained};

    // The seat that is about to be given up stays listed only if it was known to be kept.
    const bool lose_one = seat_to_give_up_ && !seats_.contains(*seat_to_give_up_);
    seats_ = {welcome.rooms.begin(), welcome.rooms.end()};
    if (lose_one) seats_.erase(*seat_to_give_up_);
}

void RemoteLink::take(const proto::Reply& reply) {
    if (!reply.id) return;
    if (const auto awaited = awaited_.extract(*reply.id)) awaited.mapped()(reply.error);
}

void RemoteLink::take(const proto::Snapshot& snapshot) {
    if (!room() && !entry_ && !seek_) return;  // It was on its way when we left.
    if (!room()) ask(request::LeaveLobby{});
    seek_.reset();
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
    set_room(std::move(followed), &update);
    emit happened(update.event, update.by);
}

void RemoteLink::take(const proto::Closed& closed) {
    seats_.erase(closed.room);
    if (room() && room()->state.code == closed.room) {
        room_end_ = closed.reason;
        hold_clock(true);
    }
    emit connection_changed();
}

void RemoteLink::take(const proto::ChatLine& line) {
    if (!room()) return;
    chat_.push_back(line);
    if (chat_.size() > max_chat_lines) chat_.pop_front();
    emit chat_changed();
}

void RemoteLink::take(const proto::ChatHistory& history) {
    if (!room()) return;
    chat_.assign(history.lines.begin(), history.lines.end());
    emit chat_changed();
}

void RemoteLink::take(const proto::StorageStatus& status) {
    halted_ = !status.working;
    hold_clock(halted_);
    if (status.working) watch_lobby(lobby_cursor_);  // In case it was refused meanwhile.
    emit connection_changed();
}

}  // namespace gomoku::desktop
