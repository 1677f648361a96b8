#include "client/desktop/link/room_game.hpp"

#include <algorithm>

namespace gomoku::desktop {
namespace {

proto::Participant participant_of(const std::optional<proto::Occupant>& occupant) {
    if (!occupant) return {};
    return {.id = occupant->id,
            .name = occupant->name,
            .kind = occupant->kind,
            .level = occupant->level,
            .has_account = occupant->has_account};
}

proto::Occupant occupant_of(const proto::Participant& player) {
    return {.id = player.id,
            .name = player.name,
            .kind = player.kind,
            .online = true,
            .level = player.level,
            .has_account = player.has_account,
            .rating = player.rating};
}

}  // namespace

proto::ArchivedGame game_in(const proto::RoomState& room) {
    proto::ArchivedGame game;
    game.id = room.game.value_or("");
    game.settings = room.settings;
    game.black = participant_of(room.seats[room.black]);
    game.white = participant_of(room.seats[other(room.black)]);
    game.moves = room.moves;
    game.result = room.result;
    // As the archive has it: a record would take it for a draw.
    if (game.result && is_annulled(*game.result)) game.result->reason = Reason::aborted;
    return game;
}

proto::RoomState room_after(const proto::ArchivedGame& game) {
    proto::RoomState room{.settings = game.settings, .status = Status::finished};
    room.seats = {occupant_of(game.black), occupant_of(game.white)};
    if (game.black.rating_change && game.white.rating_change)
        room.rating_changes = {*game.black.rating_change, *game.white.rating_change};
    room.moves = game.moves;
    room.result = game.result;
    if (game.result && game.result->winner) {
        room.score[seat_of(*game.result->winner, room.black)] = 1;
    } else if (game.result && game.result->reason != Reason::aborted) {
        room.score = {0.5, 0.5};
    }
    return room;
}

bool is_annulled(const proto::ResultState& result) {
    return result.cause == proto::Open(Cause::annulled);
}

bool has_computer(const proto::Seats& seats) {
    return std::ranges::any_of(
        both_seats, [&](Seat seat) { return seats[seat] && seats[seat]->kind == proto::PlayerKind::computer; });
}

}  // namespace gomoku::desktop
