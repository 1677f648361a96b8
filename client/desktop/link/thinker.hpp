#pragma once

#include <QObject>
#include <thread>

#include "common/match.hpp"

namespace gomoku::desktop {

/// Runs the computer's search on a thread of its own, for one turn at a time. Destroying it stops the search.
class Thinker : public QObject {
    Q_OBJECT

public:
    Thinker();

    /// Does nothing if it is at that turn already, and gives up any other. Precondition: the match has a turn.
    void think(const Match& match, int level);

    /// Gives up any other thought. Precondition: the game has no result.
    void think(const Game& game, int level, Duration time);

    /// No decided() follows for what it was thinking about.
    void stop();

    bool is_thinking() const { return search_.joinable(); }

signals:
    void decided(const gomoku::Deed& deed);

    /// From the search's thread to this object's.
    void found(const gomoku::Deed& deed, const std::stop_token& token);

private:
    std::optional<TurnId> turn_;
    std::jthread search_;
};

}  // namespace gomoku::desktop
