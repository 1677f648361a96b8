#pragma once

#include "common/analysis/exercise.hpp"
#include "proto/analysis.hpp"

// Solving puzzles and homework. A connection has one of them open at a time.

namespace gomoku::proto {

inline constexpr int max_puzzle_rating = 4000;

namespace request {

/// A given puzzle, today's, or else one near a rating.
struct OpenPuzzle {
    std::optional<std::string> puzzle;
    bool daily = false;
    Rule rule = Rule::freestyle;
    std::optional<int> rating;        ///< By default the account's own.
    std::vector<std::string> except;  ///< Those that the client has seen lately.

    static constexpr std::string_view type = "open_puzzle";
    static void fields(auto& wire, auto& self) {
        wire.optional("puzzle", self.puzzle);
        wire.optional("daily", self.daily);
        wire.check(!self.puzzle || !self.daily, "give only one of puzzle and daily");
        wire.defaulted("rule", self.rule);
        wire.optional("rating", self.rating, must_be::Between{0, max_puzzle_rating});
        wire.optional("except", self.except);
    }
};

struct OpenTask {
    std::string study;
    int task = 0;

    static constexpr std::string_view type = "open_task";
    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("task", self.task);
    }
};

struct PuzzleMove {
    Point at;

    static constexpr std::string_view type = "puzzle_move";
    static void fields(auto& wire, auto& self) { wire.required("at", self.at); }
};

struct PuzzleHelp {
    bool whole = false;  ///< The solution, and not just its next move.

    static constexpr std::string_view type = "puzzle_help";
    static void fields(auto& wire, auto& self) { wire.optional("whole", self.whole); }
};

}  // namespace request

struct PuzzleRating {
    int rating = 0;
    bool is_provisional = false;
    int puzzles = 0;                     ///< How many have counted.
    std::optional<std::int64_t> change;  ///< By this step.

    static void fields(auto& wire, auto& self) {
        wire.required("rating", self.rating);
        wire.required("provisional", self.is_provisional);
        wire.required("puzzles", self.puzzles);
        wire.optional("change", self.change);
    }
};

struct PuzzleOpened {
    Diagram position;  ///< Its one move, if it has any, is the opponent's last.
    Color stone = Color::black;
    std::map<Point, Open<Foul>> forbidden;
    std::optional<analysis::Means> by;  ///< Nothing where a teacher asks for one move.
    int length = 0;                     ///< The solver's moves in the known solution.

    // Not of a teacher's own position.
    std::optional<std::string> puzzle;
    std::optional<int> rating;
    std::optional<std::string> game;  ///< The public one that it comes from.

    // Of an account, and not for homework.
    std::optional<bool> was_solved;  ///< At the first try, if there has been one.
    std::optional<PuzzleRating> mine;

    static constexpr std::string_view type = "puzzle";
    static void fields(auto& wire, auto& self) {
        wire.required("position", self.position);
        wire.required("stone", self.stone);
        wire.required("forbidden", self.forbidden);
        wire.required("by", self.by);
        wire.required("length", self.length);
        wire.optional("puzzle", self.puzzle);
        wire.optional("rating", self.rating);
        wire.optional("game", self.game);
        wire.optional("was_solved", self.was_solved);
        wire.optional("mine", self.mine);
    }
};

struct PuzzleStep {
    analysis::Grade grade = analysis::Grade::wrong;
    std::optional<Move> reply;              ///< Never a pass, which is how an empty optional point would be written.
    std::map<Point, Open<Foul>> forbidden;  ///< For the solver's next move.
    std::optional<PuzzleRating> mine;       ///< If this step has changed it.

    static constexpr std::string_view type = "puzzle_step";
    static void fields(auto& wire, auto& self) {
        wire.required("grade", self.grade);
        wire.required("reply", self.reply);
        wire.required("forbidden", self.forbidden);
        wire.optional("mine", self.mine);
    }
};

struct PuzzleSolution {
    std::vector<Point> line;
    std::optional<PuzzleRating> mine;

    static constexpr std::string_view type = "puzzle_solution";
    static void fields(auto& wire, auto& self) {
        wire.required("line", self.line);
        wire.optional("mine", self.mine);
    }
};

}  // namespace gomoku::proto
