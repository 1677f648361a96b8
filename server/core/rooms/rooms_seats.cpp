// The part of Rooms that knows where each player sits, and keeps their start pages told.

#include <utility>

#include "server/core/rooms/rooms.hpp"

namespace gomoku::server {

std::vector<std::string> Rooms::seats_of(PlayerId player) const {
    const auto found = seats_.find(player);
    if (found == seats_.end()) return {};
    return {found->second.begin(), found->second.end()};
}

proto::HeldSeats Rooms::describe_seats_of(PlayerId player) const {
    proto::HeldSeats seats;
    for (const std::string& code : seats_of(player)) {
        const Room& room = by_code_.at(code);
        if (room.is_spent()) continue;
        const proto::RoomState& state = room.state();
        const auto to_act = state.turn && !state.paused ? std::optional(state.turn->seat) : std::nullopt;
        seats.rooms.push_back({listing_of(state), room.seat_of(player).value(), to_act});
    }
    return seats;
}

Verdict Rooms::check_seat_limit(PlayerId player) const {
    if (!limits_.rate_limited) return std::nullopt;
    const auto counts = [&](const std::string& code) { return !by_code_.at(code).is_spent(); };
    if (std::cmp_less(std::ranges::count_if(seats_of(player), counts), limits_.seats_per_player)) return std::nullopt;
    return proto::Error{proto::ErrorCode::too_many_seats,
                        "you hold " + std::to_string(limits_.seats_per_player) + " seats already; leave a room first"};
}

void Rooms::forget_seat(PlayerId player, const Room& room) {
    feeds_.note_room_of(player);
    const auto found = seats_.find(player);
    if (found == seats_.end()) return;
    found->second.erase(room.code());
    if (found->second.empty()) seats_.erase(found);
}

void Rooms::tell_feeds(Room& room) {
    const bool has_ended = room.take_listed_game();
    if (has_ended && room.state().settings.is_public && !room.state().locked) feeds_.note_public_game();
    for (const Seat seat : both_seats) {
        const auto holder = room.holder_of(seat);
        if (holder) feeds_.note_room_of(*holder);
        if (holder && has_ended) feeds_.note_game_of(*holder);
    }
}

}  // namespace gomoku::server
