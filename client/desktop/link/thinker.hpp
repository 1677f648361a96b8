#pragma once

#include <QObject>
#include <thread>

#include "client/desktop/link/pace.hpp"
#include "common/match.hpp"

namespace gomoku::desktop {

/// Runs the computer's search on a thread of its own, for one turn at a time. Destroying it stops the search.
class Thinker : public QObject {
    Q_OBJECT

public:
    explicit Thinker(const Pace& pace);

    /// Does nothing if it is at that turn already, and gives up any other. Precondition: the match has a turn.
    void think(const Match& match, int level);

    /// As in a match with no clock. Gives up any other thought. Precondition: the game has no result.
    void think(const Game& game, int level);

    /// No decided() follows for what it was thinking about.
    void stop();

    bool is_thinking() const { return search_.joinable(); }

signals:
    void decided(const gomoku::Deed& deed);

    /// From the search's thread to this object's.
    void found(const gomoku::Deed& deed, const std::stop_token& token);

private:
    /// Takes as long as the match's clock allows.
    void start(const Game& game, int level, const Match& match);

    bool pauses_;
    std::optional<TurnId> turn_;
    std::jthread search_;
};

}  // namespace gomoku::desktop
