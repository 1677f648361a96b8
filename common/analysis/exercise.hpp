#pragma once

#include "common/analysis/effort.hpp"
#include "common/names.hpp"

namespace gomoku::analysis {

enum class Grade : std::uint8_t {
    right,   ///< It keeps the win, and there is more to do.
    solved,  ///< It is a five, or cannot be answered.
    wrong,
    unclear,  ///< It seems to win, but that could not be proved.
};

struct Marking {
    Grade grade = Grade::wrong;

    /// After a right move, the longest defence. After a wrong one, the answer to it, if there is one.
    std::optional<Point> reply;
};

/// Somebody's way through a puzzle. It is always their turn.
class Exercise {
public:
    /// Any move that keeps the win is right. Precondition: `solution` is the line of a Win in this game.
    static Exercise to_win(Game game, std::vector<Point> solution) {
        return {std::move(game), std::move(solution), {}};
    }

    /// One move is asked for, and just these are right. Precondition: there is one.
    static Exercise to_answer(Game game, std::vector<Point> answers) {
        return {std::move(game), {answers.front()}, answers};
    }

    const Game& game() const { return game_; }

    /// From where it stands. Empty once it is solved.
    const std::vector<Point>& solution() const { return solution_; }

    /// False if try_move() takes no time for this one.
    bool needs_search(Point move) const { return answers_.empty() && move != solution_.front(); }

    /// Only a right move, and the defence to it, stay on the board. Precondition: it is not solved, and the move is
    /// legal.
    Marking try_move(Point move, const Effort& effort);

private:
    Exercise(Game game, std::vector<Point> solution, std::vector<Point> answers)
        : game_(std::move(game)), solution_(std::move(solution)), answers_(std::move(answers)) {}

    Marking follow(std::vector<Point> line);

    Game game_;
    std::vector<Point> solution_;
    std::vector<Point> answers_;
};

}  // namespace gomoku::analysis

template <>
inline constexpr auto gomoku::names<gomoku::analysis::Grade> = std::to_array<Name<analysis::Grade>>({
    {analysis::Grade::right, "right"},
    {analysis::Grade::solved, "solved"},
    {analysis::Grade::wrong, "wrong"},
    {analysis::Grade::unclear, "unclear"},
});
