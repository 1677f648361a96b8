// The part of Room that passes on chat.

#include "server/core/people/players.hpp"
#include "server/core/rooms/room.hpp"

namespace gomoku::server {

Verdict Room::say(const Player& speaker, const std::string& text, Instant now) {
    const auto seat = seat_of(speaker.id);
    if (!seat && limits_.rate_limited && !spectators_chat_.admit(now)) {
        return proto::Error{proto::ErrorCode::rate_limited, "this room's spectators are writing too fast"};
    }
    const proto::ChatLine line{.sender_id = to_string(speaker.id),
                               .sender_name = seat ? facts_.holders[*seat]->name : speaker.name,
                               .channel = seat ? proto::Channel::players : proto::Channel::spectators,
                               .text = text};
    const SharedText message = serialise(line);
    for (const Seat each : both_seats) {
        if (const auto holder = holder_of(each); holder && may_read(*holder, line))
            audience_.send(*holder, message, journal_);
    }
    if (!seat) audience_.send(speaker.id, message, journal_);
    send_to_spectators(message, speaker.id);
    chat_.add(line);
    return std::nullopt;
}

void Room::recount_chat(Visitor visitor) const {
    proto::ChatHistory history;
    std::ranges::copy_if(chat_.lines(), std::back_inserter(history.lines),
                         [&](const proto::ChatLine& line) { return may_read(visitor.player->id, line); });
    if (!history.lines.empty()) journal_.send(visitor.connection, serialise(std::move(history)));
}

/// Spectators cannot coach.
bool Room::may_read(PlayerId player, const proto::ChatLine& line) const {
    return line.channel == proto::Channel::players || match_.status() != Status::playing || !seat_of(player);
}

}  // namespace gomoku::server
