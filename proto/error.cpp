#include "proto/error.hpp"

namespace gomoku::proto {
namespace {

std::string what_the_opening_needs(const Action& action) {
    if (std::holds_alternative<action::Choose>(action)) return "option must be one of turn.options";
    if (std::holds_alternative<action::Declare>(action)) return "count must be from 1 to turn.max";
    if (std::holds_alternative<action::Propose>(action))
        return "propose fifths.count points, no two equal or symmetric";
    return "the opening allows only the points in turn.only";
}

}  // namespace

Error to_error(Refusal refusal, const Action& action) {
    const auto* move = std::get_if<action::Move>(&action);
    const auto point = [move] { return move ? to_string(move->at) : "a point"; };
    switch (refusal) {
        case Refusal::not_playing: return {ErrorCode::not_playing, "no game is being played"};
        case Refusal::paused: return {ErrorCode::paused, "the game is paused"};
        case Refusal::not_your_turn: return {ErrorCode::not_your_turn, "it is the other player's turn"};
        case Refusal::off_board: return {ErrorCode::off_board, point() + " is outside the board"};
        case Refusal::occupied: return {ErrorCode::occupied, point() + " is taken"};
        case Refusal::not_allowed: return {ErrorCode::not_allowed, what_the_opening_needs(action)};
        case Refusal::forbidden: return {ErrorCode::forbidden, point() + " is forbidden to black"};
        case Refusal::undo_disabled: return {ErrorCode::undo_disabled, "this game allows no undo, or no more"};
        case Refusal::nothing_to_undo: return {ErrorCode::nothing_to_undo, "you have no move to take back"};
        case Refusal::offer_pending: return {ErrorCode::offer_pending, "another offer awaits its answer"};
        case Refusal::too_soon: return {ErrorCode::too_soon, "wait for a move, or 10 s, before you offer that again"};
        case Refusal::no_such_offer: return {ErrorCode::no_such_offer, "no such offer is open to you"};
        case Refusal::wrong_action: break;
    }
    return {ErrorCode::wrong_action, "the game does not allow that now"};
}

}  // namespace gomoku::proto
