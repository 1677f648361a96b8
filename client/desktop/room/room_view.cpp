#include "client/desktop/room/room_view.hpp"

namespace gomoku::desktop {

RoomControls online_controls(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    const bool both_seated = state.seats.first && state.seats.second;
    if (!room.you) return {.take_seat = !both_seated};

    const bool playing = state.status == Status::playing;
    const auto can_offer = [&](OfferKind kind) {
        // Offering what the opponent has just offered accepts it.
        return !state.offer || (state.offer->by != room.you && state.offer->kind == kind);
    };
    const std::size_t my_first_move = room.you == state.black ? 1 : 2;
    return {
        .undo = playing && state.settings.undo && !state.offer && state.moves.size() >= my_first_move,
        .draw = playing && can_offer(OfferKind::draw),
        .resign = playing,
        .new_game = both_seated && !(playing && state.moves.empty()) && can_offer(OfferKind::rematch),
        .unseat = both_seated && room.you == state.host && (!playing || state.moves.empty()),
    };
}

RoomControls local_controls(const proto::Snapshot& room) {
    const bool begun = !room.state.moves.empty();
    return {.undo = begun, .new_game = begun};
}

BoardView board_view(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    BoardView view{.size = state.settings.size, .moves = state.moves};
    if (state.result) view.winning_line = state.result->line;
    if (state.offer && state.offer->kind == OfferKind::undo) view.undo_plies = state.offer->plies;
    if (state.turn && state.turn->seat == room.you) view.in_hand = state.turn->stone;
    return view;
}

BoardView earlier_view(const proto::RoomState& state, int moves) {
    return {.size = state.settings.size, .moves = {state.moves.begin(), state.moves.begin() + moves}};
}

Awaited awaiting_me(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    Awaited awaited;
    if (state.turn && state.turn->seat == room.you) awaited.turn = state.turn->id;
    if (state.offer && other(state.offer->by) == room.you) awaited.offer = state.offer->id;
    return awaited;
}

}  // namespace gomoku::desktop
