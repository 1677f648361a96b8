#include "proto/room_state.hpp"

namespace gomoku::proto {

Rules rules_of(const Settings& settings) {
    return {.rule = settings.rule.known().value(), .size = settings.size, .undo = settings.undo};
}

void describe_match(const Match& match, Instant now, RoomState& state) {
    state.status = match.status();
    state.black = match.black();
    state.score = match.score();
    state.until_claim = match.until_claim(now);
    state.moves.assign(match.game().moves().begin(), match.game().moves().end());

    state.turn.reset();
    if (const auto turn = match.turn()) {
        state.turn = TurnState{.id = turn->id, .seat = turn->seat, .action = TurnAction::move, .stone = turn->stone};
    }
    state.offer.reset();
    if (const auto& offer = match.offer()) {
        state.offer = OfferState{.id = offer->id, .kind = offer->kind, .by = offer->by, .plies = offer->plies};
    }
    state.result.reset();
    if (const auto& result = match.game().result()) {
        state.result = ResultState{.winner = result->winner, .reason = result->reason, .line = result->line};
    }
}

Event event_of(Change change) {
    switch (change) {
        case Change::offer: return Event::offer;
        case Change::decline: return Event::decline;
        case Change::withdraw: return Event::withdraw;
        case Change::undo: return Event::undo;
        case Change::draw: return Event::draw;
        case Change::resign: return Event::resign;
        case Change::claim: return Event::claim;
        case Change::start: return Event::start;
        case Change::move: break;
    }
    return Event::move;
}

}  // namespace gomoku::proto
