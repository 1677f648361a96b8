// The part of Room that plays the computer's seat. Its actions are judged and recorded like anyone's.

#include <cassert>

#include "common/computer/computer.hpp"
#include "server/core/rooms/room.hpp"

namespace gomoku::server {

void Room::seat_computer(int level) {
    assert(!facts_.holders.first && !facts_.holders.second);
    facts_.holders.second = computer_of_level(level);
    match_.set_online(Seat::second, true, {});
}

void Room::finish_search(TurnId turn, const Deed& deed, Instant now) {
    is_searching_ = false;
    expire_game(now);
    // The turn may have been undone meanwhile. If the game was paused, the deed is refused and sought anew later.
    if (const auto current = match_.turn(); current && current->id == turn) act(current->seat, to_action(deed), now);
    start_search(now);
}

std::optional<int> Room::computer_at(Seat seat) const {
    const auto& holder = facts_.holders[seat];
    return holder ? level_of(holder->id) : std::nullopt;
}

void Room::start_search(Instant now) {
    const auto turn = match_.turn();
    const auto level = turn ? computer_at(turn->seat) : std::nullopt;
    if (!level || match_.is_paused() || is_searching_) return;
    is_searching_ = true;
    effects_.start_search(
        {facts_.code, turn->id, match_.game(), *level, effects_.random(), computer::thinking_time(match_, now)});
}

void Room::answer_for_computer(Instant now) {
    const auto offer = match_.offer();
    if (!offer || !computer_at(other(offer->by))) return;
    act(other(offer->by), action::Answer{offer->id, computer::accepts(offer->kind)}, now);
}

}  // namespace gomoku::server
