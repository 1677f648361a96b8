#include "client/desktop/link/fair_play.hpp"

#include <algorithm>
#include <utility>

namespace gomoku::desktop {

FairPlay::FairPlay(RemoteLink& link) : link_(link) {
    connect(&link.lobby(), &Lobby::seats_changed, this, &FairPlay::restate);
    connect(&link, &RemoteLink::restored, this, &FairPlay::restate);
    const auto follow_room = [this] {
        if (std::exchange(was_in_followed_room_, is_in_followed_room()) != is_in_followed_room()) restate();
    };
    connect(&link, &Link::room_changed, this, follow_room);
    connect(&link, &Link::connection_changed, this, follow_room);
}

bool FairPlay::is_competing() const {
    const bool is_in_listed_room = std::ranges::any_of(link_.lobby().seats(), [this](const auto& seat) {
        const auto& [code, held] = seat;
        return !is_followed(code) && held && held->listing.status == Status::playing && held->listing.settings.rated;
    });
    return is_in_followed_room() || servers_word_.value_or(is_in_listed_room);
}

void FairPlay::set_watched(bool watched) {
    is_watched_ = watched;
    restate();
}

/// A listing does not say whether its room is a tournament's. But the server judges no position for one who competes.
void FairPlay::restate() {
    const bool has_other_seats =
        std::ranges::any_of(link_.lobby().seats(), [this](const auto& seat) { return !is_followed(seat.first); });
    Session& session = link_.session();
    if (!has_other_seats || !is_watched_) {
        servers_word_.reset();
    } else if (session.is_connected() && session.standing().has_study) {
        session.ask(proto::request::Judge{}, [this](const std::optional<proto::Error>& error) {
            if (error && error->cause != "competing") return;
            servers_word_ = error.has_value();
            emit changed();
        });
    }
    emit changed();
}

bool FairPlay::is_in_followed_room() const {
    return link_.is_playing() && (link_.room()->state.settings.rated || link_.room()->state.tournament);
}

}  // namespace gomoku::desktop
