#pragma once

#include <QString>

#include "client/desktop/analysis/reviewed_line.hpp"

namespace gomoku::desktop {

/// Another go at a move that has a remark. It changes no record.
class Retry {
public:
    /// Precondition: the remark is one of the line's findings.
    Retry(const ReviewedLine& line, const analysis::Remark& remark);

    /// The position that the move was made in.
    const Game& before() const { return before_; }

    /// Takes the place of any earlier try. Gives the position to be analysed for take_answer(), unless the move ends
    /// the game. Precondition: it is legal.
    std::optional<Game> try_move(Point point);
    void take_answer(const analysis::Analysis& answer) { answer_ = answer; }

    /// What to do, or how good the try is.
    QString verdict() const;

    /// The try, and any forced win that follows it.
    std::vector<Point> line() const;

private:
    Game after(Point point) const;

    Game before_;
    Move played_;
    Point better_;
    bool missed_a_win_;
    double best_chance_;
    std::optional<Point> tried_;
    std::optional<analysis::Analysis> answer_;  ///< For the opponent.
};

}  // namespace gomoku::desktop
