#include "client/desktop/link/remote_link.hpp"

#include <algorithm>
#include <utility>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

namespace request = proto::request;

constexpr std::size_t max_chat_lines = 200;

std::optional<std::string> password_in(const proto::Request& entry) {
    if (const auto* create = std::get_if<request::Create>(&entry)) return create->password;
    const auto* join = std::get_if<request::Join>(&entry);
    return join != nullptr ? join->password : std::nullopt;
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
        if (!std::exchange(entries_, {}).empty() && !room()) emit entry_failed();
    });
    connect(&session_, &Session::player_changed, this, [this](const proto::Welcome& welcome) {
        if (welcome.rooms.size() == 1) entries_ = {request::Join{welcome.rooms.front()}};
    });
    connect(&session_, &Session::signed_out, this, &RemoteLink::drop_player);
    connect(&quick_match_, &QuickMatch::refused, this, &RemoteLink::entry_refused);
}

void RemoteLink::connect_to(const ServerAddress& server, const QString& name) {
    const bool is_other_server = session_.server() != server;
    if (!session_.plays_as(server, name)) hang_up();
    if (is_other_server) emit server_changed();
    session_.open(server, name);
}

void RemoteLink::hang_up() {
    lobby_.forget_seats();
    entries_.clear();
    quick_match_.end();
    seat_to_give_up_.reset();
    session_.close();
}

void RemoteLink::enter(const proto::Request& create_or_join) {
    const auto text_of = [](const proto::Request& entry) { return proto::encode_request(entry); };
    if (std::ranges::count(entries_, text_of(create_or_join), text_of) > 0) return;
    session_.settle();
    entries_.push_back(create_or_join);
    if (session_.is_connected()) {
        if (entries_.size() == 1) send_entry();
    } else if (session_.trouble()) {
        session_.dial();
    }
    emit connection_changed();
}

void RemoteLink::share_player() {
    session_.settle();
    send(request::SharePlayer{});
}

void RemoteLink::become(const std::string& device_code) {
    entries_.clear();
    quick_match_.end();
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

std::optional<Point> RemoteLink::move_on_its_way() const {
    if (!unconfirmed_move_ || !room() || room_end_) return std::nullopt;
    const auto& turn = room()->state.turn;
    const auto* move = std::get_if<action::Move>(&unconfirmed_move_->action);
    return move != nullptr && turn && unconfirmed_move_->turn == turn->id ? std::optional(move->at) : std::nullopt;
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
        if (!error) return;
        if (is_move) emit move_on_its_way_changed();
        emit refused(*error);
    });
    if (is_move) emit move_on_its_way_changed();
}

void RemoteLink::leave() {
    const auto& followed = room();
    if (!followed) return;
    if (followed->state.status != Status::playing) lobby_.note_seat(followed->state.code, false);
    if (!room_end_) send_leave(followed->state.code);
    forget_room();
    set_room(std::nullopt);
    lobby_.set_watched(true);
    emit connection_changed();
}

void RemoteLink::forget_room() {
    room_end_.reset();
    room_password_.reset();
    unconfirmed_move_.reset();
    chat_.clear();
    hold_time(!is_online());
}

/// The seat stays the account's, but whoever is at this computer now may not even be allowed to watch.
void RemoteLink::drop_player() {
    hang_up();
    forget_room();
    lobby_.set_watched(true);
    if (room()) set_room(std::nullopt);
}

void RemoteLink::go_offline() {
    halted_ = false;
    hold_time(true);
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
    hold_time(!is_online());
    if (seat_to_give_up_) send_leave(*seat_to_give_up_);
    lobby_.restate();
    quick_match_.restate();
    tournament_.restate();
    if (!entries_.empty()) send_entry();

    // A move made just before the drop may never have arrived. If its turn is still open, it has not.
    const auto move = std::exchange(unconfirmed_move_, std::nullopt);
    const auto turn = room() ? room()->state.turn : std::nullopt;
    if (move && turn && move->turn == turn->id) send(*move);
    tournament_inbox_.restate();
    emit restored();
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
    session_.ask(entries_.front(), [this](const auto& error) {
        const proto::Request entry = entries_.front();
        entries_.pop_front();
        if (!entries_.empty()) {
            send_entry();
        } else if (!error) {
            quick_match_.restate();
        }
        emit connection_changed();
        if (error) emit entry_refused(entry, *error);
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
        std::ranges::find_if(welcome.rooms, [this](const auto& code) { return !lobby_.has_held(code); });
    if (quick_match_.may_bring_a_room() && gained != welcome.rooms.end()) {
        quick_match_.end();
        entries_.emplace_back(request::Join{*gained});
    }

    // Leaving frees a seat unless its game goes on, and leave() has struck out only one that will be freed.
    const bool is_freed = seat_to_give_up_ && !lobby_.seats().contains(*seat_to_give_up_);
    lobby_.note_seats(welcome.rooms);
    if (is_freed) lobby_.note_seat(*seat_to_give_up_, false);
}

void RemoteLink::take(const proto::Snapshot& snapshot) {
    const std::string& code = snapshot.state.code;
    const bool is_match = snapshot.you && quick_match_.may_bring_a_room();
    if (!room() && entries_.empty() && !is_match) return;  // It was on its way when we left.
    if (is_match) end_seek_for(code);
    if (!room() || room()->state.code != code) {
        forget_room();
        if (!entries_.empty()) room_password_ = password_in(entries_.front());
    }
    if (seat_to_give_up_ == code) seat_to_give_up_.reset();
    lobby_.set_watched(false);
    lobby_.note_seat(code, snapshot.you.has_value());
    tournament_inbox_.drop_summons(code);
    set_room(snapshot);
}

/// For when a seat in that room has come. One that crosses a cancellation is still taken, since an opponent waits.
void RemoteLink::end_seek_for(const std::string& code) {
    quick_match_.cancel();  // Whatever brought the seat, a connection that was lost may still be seeking.
    if (room() && room()->state.code == code) return;
    // The match has crossed a join, which will lead away from it while its clock runs.
    const auto* join = entries_.empty() ? nullptr : std::get_if<request::Join>(&entries_.front());
    if (join != nullptr && join->room != code) entries_.emplace_back(request::Join{code});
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
    lobby_.note_seat(closed.room, false);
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
    if (line.channel == proto::Channel::arbiter) emit arbiter_spoke();
}

void RemoteLink::take(const proto::ChatHistory& history) {
    if (!room()) return;
    chat_.assign(history.lines.begin(), history.lines.end());
    emit chat_changed();
}

/// These may have been refused until now.
void RemoteLink::take(const proto::AccountChanged& /*change*/) {
    lobby_.restate();
    tournament_.restate();
}

void RemoteLink::take(const proto::StorageStatus& status) {
    halted_ = !status.working;
    hold_time(!is_online());
    if (status.working) {  // These may have been refused meanwhile.
        if (seat_to_give_up_) send_leave(*seat_to_give_up_);
        lobby_.restate();
        quick_match_.restate();
    }
    emit connection_changed();
}

}  // namespace gomoku::desktop
