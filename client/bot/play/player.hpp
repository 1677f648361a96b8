#pragma once

#include <deque>

#include "client/bot/engine/engine.hpp"
#include "client/bot/play/opening_book.hpp"
#include "proto/room_state.hpp"

namespace gomoku::bot {

/// Decides one seat's turns: from the book, else by the engine, else by the built-in opponent. A decision belongs to
/// one turn and goes with it, so none is ever stale.
class Player {
public:
    /// `on_decision` comes when the engine has answered, and never from follow().
    Player(Engine& engine, const Pace& pace, OpeningBook book, std::function<void()> on_decision);

    /// To be called with each state of the room. `game` is its game.
    void follow(const proto::RoomState& room, Seat seat, const Game& game);

    /// In place of follow(), while the room has no game.
    void rest();

    /// The deed for the turn under way, or a resignation. Nothing while it is thinking, or if the turn is not its own.
    const std::optional<Action>& decision() const { return decision_; }

    /// In place of its decision for this turn.
    void resign() { decision_ = action::Resign{}; }

private:
    void think();
    void ask_engine();
    void ask_built_in();
    void take(const Engine::Outcome& outcome);
    void take_answer(const std::vector<Point>& points);
    void take_fault(const std::string& what);
    TimeBudget budget() const;

    Engine& engine_;
    Pace pace_;
    OpeningBook book_;
    std::function<void()> on_decision_;

    proto::RoomState room_;
    Instant heard_;  ///< When its clock was read.
    Seat seat_ = Seat::first;
    std::optional<Game> game_;
    std::optional<TurnId> turn_;
    std::optional<Action> decision_;

    std::deque<Point> planned_;  ///< Stones of an answer to SWAP2BOARD, for the turns that follow.
    bool has_been_restarted_ = false;
};

}  // namespace gomoku::bot
