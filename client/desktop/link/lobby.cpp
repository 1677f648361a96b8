#include "client/desktop/link/lobby.hpp"

#include <utility>

namespace gomoku::desktop {

Lobby::Lobby(Session& session) : session_(session) {
    connect(&session, &Session::received, this, &Lobby::take);
}

void Lobby::note_seat(const std::string& code, bool is_held) {
    if (is_held) {
        seats_[code].reset();  // What was known of it grows stale while the room is followed.
        ever_held_.insert(code);
    } else {
        seats_.erase(code);
    }
    emit seats_changed();
}

void Lobby::note_seats(const std::vector<std::string>& codes) {
    seats_.clear();
    for (const std::string& code : codes) seats_[code].reset();
    ever_held_.insert(codes.begin(), codes.end());
    emit seats_changed();
}

void Lobby::forget_seats() {
    ever_held_.clear();
    note_seats({});
}

void Lobby::turn_to(std::optional<std::string> cursor) {
    cursor_ = std::move(cursor);
    restate();
}

void Lobby::set_watched(bool watched) {
    if (std::exchange(is_watched_, watched) == watched) return;
    if (!watched) session_.ask(proto::request::LeaveLobby{});
    restate();
}

void Lobby::restate() {
    if (is_watched_ && session_.is_connected())
        session_.ask(proto::request::WatchLobby{.cursor = cursor_, .live = true, .mine = true});
}

void Lobby::take(const proto::Message& message) {
    if (const auto* page = std::get_if<proto::RoomPage>(&message)) emit page_changed(*page);
    if (const auto* live = std::get_if<proto::LiveGames>(&message)) emit live_games_changed(*live);
    if (const auto* news = std::get_if<proto::ArchiveChanged>(&message)) emit archive_changed(news->mine);
    if (const auto* held = std::get_if<proto::HeldSeats>(&message)) {
        seats_.clear();
        for (const proto::HeldSeat& seat : held->rooms) {
            seats_[seat.listing.code] = seat;
            ever_held_.insert(seat.listing.code);
        }
        emit seats_changed();
    }
}

}  // namespace gomoku::desktop
