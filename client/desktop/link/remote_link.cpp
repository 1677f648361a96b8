#include "client/desktop/link/remote_link.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::desktop {
namespace {

namespace request = proto::request;

constexpr std::size_t max_chat_lines = 200;

std::optional<std::string> password_in(const proto::Request& create_or_join) {
    const auto* create = std::get_if<request::Create>(&create_or_join);
    return create != nullptr ? create->password : std::get<request::Join>(create_or_join).password;
}

}  // namespace

RemoteLink::RemoteLink(Profile& profile, const LinkTiming& timing) : session_(profile, timing) {
    connect(&session_, &Session::greeted, this, &RemoteLink::restore);
    connect(&session_, &Session::went_offline, this, &RemoteLink::go_offline);
    connect(&session_, &Session::received, this, [this](const proto::Message& message) {
        std::visit([this](const auto& content) { take(content); }, message);
    });
    connect(&session_, &Session::failed, this, [this] {
        // Not sent again later: the user would be surprised, and a create may have been served already.
        if (std::exchange(entry_, std::nullopt) && !room()) emit entry_failed();
    });
    connect(&session_, &Session::player_changed, this, [this](const proto::Welcome& welcome) {
        if (welcome.rooms.size() == 1) entry_ = request::Join{welcome.rooms.front()};
    });
}

void RemoteLink::connect_to(const ServerAddress& server, const QString& name) {
    if (session_.server() != server) {
        lobby_cursor_.reset();
        emit server_changed();
    }
    if (session_.server() != server || session_.name() != name) hang_up();
    session_.open(server, name);
}

void RemoteLink::hang_up() {
    seats_.clear();
    entry_.reset();
    seek_.reset();
    seat_to_give_up_.reset();
    session_.close();
}

void RemoteLink::enter(const proto::Request& create_or_join) {
    if (session_.is_connected() && entry_) return;  // A second click, while the first awaits its reply.
    entry_ = create_or_join;
    if (session_.is_connected()) {
        send_entry();
    } else if (session_.trouble()) {
        session_.dial();
    }
    emit connection_changed();
}

void RemoteLink::seek(const proto::Settings& settings) {
    seek_ = request::Seek{settings};
    seek_sent_ = false;
    if (session_.is_connected()) send_seek();
    emit connection_changed();
}

void RemoteLink::cancel_seek() {
    // A room that crosses the request is still entered, since an opponent waits in it.
    const auto forget = [this](const std::optional<proto::Error>& error) {
        if (!error) seek_.reset();
        emit connection_changed();
    };
    if (session_.is_connected()) {
        session_.ask(request::CancelSeek{}, forget);
    } else {
        forget(std::nullopt);
    }
}

void RemoteLink::become(const std::string& device_code) {
    seek_.reset();
    seat_to_give_up_.reset();
    session_.become(device_code);
}

void RemoteLink::say(const std::string& text, const std::function<void()>& on_refusal) {
    session_.ask(request::Chat{text}, [this, on_refusal](const auto& error) {
        if (!error) return;
        on_refusal();
        emit refused(*error);
    });
}

void RemoteLink::watch_lobby(std::optional<std::string> cursor) {
    lobby_cursor_ = std::move(cursor);
    if (session_.is_connected() && !room()) session_.ask(request::WatchLobby{.cursor = lobby_cursor_, .live = true});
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
    session_.ask(completed, [this, is_move](const auto& error) {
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
    hold_time(halted_);
    set_room(std::nullopt);
    watch_lobby(lobby_cursor_);
    emit connection_changed();
}

void RemoteLink::go_offline() {
    halted_ = false;
    hold_time(room_end_.has_value());
    emit connection_changed();
}

void RemoteLink::restore() {
    if (room() && !room_end_) {
        rejoin(room()->state.code);
    } else {
        go_online();
    }
}

void RemoteLink::go_online() {
    session_.note_restored();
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

void RemoteLink::rejoin(const std::string& code) {
    // A seat's holder gets it back whatever the role asked for, and nobody else should be seated by a reconnect.
    session_.ask(request::Join{code, proto::Role::spectator, room_password_}, [this](const auto& error) {
        if (error && is_temporary(*error)) {
            session_.fail();
            return;
        }
        if (error && room()) room_end_ = *error;
        go_online();
    });
}

void RemoteLink::send_entry() {
    const proto::Request entry = entry_.value();
    room_password_ = password_in(entry);
    session_.ask(entry, [this, entry](const auto& error) {
        entry_.reset();
        emit connection_changed();
        if (error) emit entry_refused(entry, *error);
    });
}

void RemoteLink::send_seek() {
    room_password_.reset();
    seek_sent_ = true;
    const proto::Request seek = seek_.value();
    session_.ask(seek, [this, seek](const auto& error) {
        if (!error) return;
        seek_.reset();
        emit connection_changed();
        emit entry_refused(seek, *error);
    });
}

/// While the link is down or the server is halted, it is kept for later.
void RemoteLink::send_leave(const std::string& code) {
    seat_to_give_up_ = code;
    if (!session_.is_connected()) return;
    session_.ask(request::Leave{code}, [this](const auto& error) {
        if (!error || !is_temporary(*error)) seat_to_give_up_.reset();
    });
}

void RemoteLink::take(const proto::Welcome& welcome) {
    // A seat that appeared during a drop, while seeking, is the match whose news was lost.
    const auto gained =
        std::ranges::find_if(welcome.rooms, [this](const auto& code) { return !seats_.contains(code); });
    if (seek_ && seek_sent_ && gained != welcome.rooms.end()) entry_ = request::Join{*gained};

    // Leaving frees a seat unless its game goes on, and leave() has struck out only one that will be freed.
    const bool is_freed = seat_to_give_up_ && !seats_.contains(*seat_to_give_up_);
    seats_ = {welcome.rooms.begin(), welcome.rooms.end()};
    if (is_freed) seats_.erase(*seat_to_give_up_);
}

void RemoteLink::take(const proto::Snapshot& snapshot) {
    if (!room() && !entry_ && !seek_) return;  // It was on its way when we left.
    if (!room()) session_.ask(request::LeaveLobby{});
    seek_.reset();
    if (seat_to_give_up_ == snapshot.state.code) seat_to_give_up_.reset();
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
        session_.fail();  // Out of step: reconnecting brings the whole state.
        return;
    }
    set_room(std::move(followed), &update);
    emit happened(update.event, update.by);
}

void RemoteLink::take(const proto::Closed& closed) {
    seats_.erase(closed.room);
    if (room() && room()->state.code == closed.room) {
        room_end_ = closed.reason;
        hold_time(true);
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
    hold_time(halted_);
    if (status.working) {  // These may have been refused meanwhile.
        if (seat_to_give_up_) send_leave(*seat_to_give_up_);
        watch_lobby(lobby_cursor_);
    }
    emit connection_changed();
}

}  // namespace gomoku::desktop
