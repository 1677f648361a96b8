#include "client/desktop/room/room_view.hpp"

#include <algorithm>

namespace gomoku::desktop {
namespace {

std::vector<Point> twins_of(const std::vector<Point>& points, const std::vector<std::vector<Point>>& groups) {
    std::vector<Point> twins;
    for (const std::vector<Point>& group : groups) {
        const auto taken = std::ranges::find_first_of(group, points);
        if (taken != group.end()) std::ranges::remove_copy(group, std::back_inserter(twins), *taken);
    }
    return twins;
}

}  // namespace

BoardView board_view(const proto::Snapshot& room, const std::vector<Point>& draft) {
    const proto::RoomState& state = room.state;
    BoardView view{.size = state.settings.size, .moves = state.moves};
    if (state.result) view.winning_line = state.result->line;
    if (state.offer && state.offer->kind == OfferKind::undo) view.undo_plies = state.offer->plies;
    if (!state.turn) return view;

    const proto::TurnState& turn = *state.turn;
    view.only = turn.only;
    view.forbidden = turn.forbidden;
    if (state.fifths) view.proposed = state.fifths->points;
    if (turn.seat != room.you || state.paused) return view;

    view.in_hand = turn.stone;
    if (turn.action == TurnAction::propose) {
        view.in_hand = Color::black;
        view.picks_freely = true;
        view.proposed = draft;
        view.twins = twins_of(draft, turn.same);
    }
    return view;
}

BoardView earlier_view(const proto::RoomState& state, int moves) {
    return {.size = state.settings.size, .moves = {state.moves.begin(), state.moves.begin() + moves}};
}

bool is_running_low(const ClockFace& face, const proto::Settings& settings) {
    if (!face.running || !settings.clock) return false;
    const Duration full = std::min(settings.clock->initial, settings.clock->per_turn.value_or(Duration::max()));
    return face.allowance(*face.running) <= std::min<Duration>(std::chrono::seconds(20), full / 3);
}

bool were_colours_swapped(const proto::RoomState& before, const proto::RoomState& after) {
    // Games at one computer have no ids, but a new one has no moves.
    return before.game == after.game && before.turn && after.turn && !after.moves.empty() &&
           before.black != after.black;
}

bool has_offer_lapsed(const proto::RoomState& before, const proto::RoomState& after) {
    if (!before.offer || after.offer || before.game != after.game || !before.turn || !after.turn) return false;
    // An undo that is accepted changes the turn too.
    return before.turn->id != after.turn->id && after.moves.size() >= before.moves.size() && !after.paused;
}

Awaited awaiting_me(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    Awaited awaited;
    if (state.turn && state.turn->seat == room.you && !state.paused) awaited.turn = state.turn->id;
    if (state.offer && other(state.offer->by) == room.you) awaited.offer = state.offer->id;
    return awaited;
}

}  // namespace gomoku::desktop
