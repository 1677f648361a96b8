#include "client/desktop/room/permissions.hpp"

#include <algorithm>

namespace gomoku::desktop {
namespace {

using proto::Permission;

/// Where the state does not tell, it errs on the side of offering: the server still judges each request.
proto::Permissions guess_for_older_server(const proto::RoomState& state, Seat seat, bool is_claim_due) {
    if (!state.seats[seat]) return {Permission::sit};
    const bool has_opponent = state.seats[other(seat)].has_value();
    const bool is_playing = state.status == Status::playing;
    const bool is_live = is_playing && !state.paused;
    const bool is_to_act = state.turn && state.turn->seat == seat;
    const bool has_moved = std::ssize(state.moves) - state.opening_stones >= (is_to_act ? 2 : 1);
    const bool is_asked = state.offer && state.offer->by != seat;
    // Offering what the opponent has just offered accepts it.
    const auto can_offer = [&](OfferKind kind) { return !state.offer || (is_asked && state.offer->kind == kind); };

    proto::Permissions may;
    may.set(Permission::undo, is_live && state.settings.undo && !state.offer && has_moved);
    may.set(Permission::draw, is_playing && can_offer(OfferKind::draw));
    may.set(Permission::rematch, has_opponent && can_offer(OfferKind::rematch));
    may.set(Permission::pause, is_live && can_offer(OfferKind::pause));
    may.set(Permission::answer, is_asked);
    may.set(Permission::withdraw, state.offer && !is_asked);
    may.set(Permission::resign, is_playing);
    may.set(Permission::abort, state.abortable);
    may.set(Permission::resume, state.paused);
    may.set(Permission::claim, is_claim_due && !is_to_act);
    may.set(Permission::unseat,
            has_opponent && !has_computer(state.seats) && seat == state.host && (!is_playing || state.moves.empty()));
    return may;
}

}  // namespace

proto::Permissions my_permissions(const Link& link) {
    const proto::Snapshot& room = link.room().value();
    const proto::RoomState& state = room.state;
    const auto of_seat = [&](Seat seat) {
        return state.may ? (*state.may)[seat]
                         : guess_for_older_server(state, seat, link.until_claim() == Duration::zero());
    };
    if (room.you) return of_seat(*room.you);

    const bool is_barred = std::ranges::find(state.barred, link.player_id()) != state.barred.end();
    if (state.invited && state.invited->id != link.player_id()) return {};
    const bool has_open_seat =
        std::ranges::any_of(both_seats, [&](Seat seat) { return of_seat(seat).has(Permission::sit); });
    return has_open_seat && !is_barred ? proto::Permissions{Permission::sit} : proto::Permissions{};
}

}  // namespace gomoku::desktop
