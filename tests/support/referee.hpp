#pragma once

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include "common/analysis/findings.hpp"
#include "common/five.hpp"
#include "common/game.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {

/// Checks forced wins by plain trial, with the rules and nothing of the computer's.
class Referee {
public:
    explicit Referee(const Game& game) : board_(game.board()), rule_(game.rules().rule), attacker_(game.to_move()) {}

    /// By exhaustive search.
    bool has_chain() {
        if (!fives_of(attacker_).empty()) return true;
        if (failed_.contains(picture())) return false;
        for (const Point move : points_near(attacker_, 2)) {
            if (!is_legal(move, attacker_)) continue;
            board_.place(move, attacker_);
            const bool wins =
                is_a_four() && std::ranges::all_of(blocks(), [this](Point block) { return has_chain_after(block); });
            board_.remove(move);
            if (wins) return true;
        }
        failed_.insert(picture());
        return false;
    }

    /// Every move is legal, and the last is a five or cannot be answered. In a chain each of the attacker's is a four,
    /// and a chain follows every block that the line leaves out.
    testing::AssertionResult confirms(const analysis::Win& win) {
        if (win.line.size() % 2 == 0) return testing::AssertionFailure() << "it ends with the defender's move";
        for (std::size_t index = 0; index < win.line.size(); ++index) {
            const Point move = win.line[index];
            const Color color = index % 2 == 0 ? attacker_ : other(attacker_);
            const bool is_last = index + 1 == win.line.size();
            if (!is_legal(move, color)) return testing::AssertionFailure() << to_string(move) << " is illegal";
            const auto has_answer = [&](Point block) { return block == move || has_chain_after(block); };
            if (color != attacker_ && win.by == analysis::Means::fours &&
                !(is_a_four() && std::ranges::all_of(blocks(), has_answer)))
                return testing::AssertionFailure() << to_string(move) << " is not forced";
            board_.place(move, color);
            if (!winning_line(board_, move, rule_).empty())
                return is_last ? testing::AssertionSuccess() : testing::AssertionFailure() << "a five comes early";
        }
        return is_a_four() && blocks().empty() ? testing::AssertionSuccess()
                                               : testing::AssertionFailure() << "its end can be answered";
    }

private:
    bool is_legal(Point point, Color color) const {
        const bool can_foul = traits_of(rule_).black_has_fouls && color == Color::black;
        return board_.contains(point) && !board_.at(point) && !(can_foul && foul_at(board_, point));
    }

    /// The empty ones that are in line with a stone of this colour, at most so far from it.
    std::vector<Point> points_near(Color color, int reach) const {
        std::vector<Point> near = board_.empty_points();
        std::erase_if(near, [&](Point point) {
            for (int distance = -reach; distance <= reach; ++distance) {
                for (const Point step : {Point{1, 0}, Point{0, 1}, Point{1, 1}, Point{1, -1}}) {
                    if (board_.at({point.x + distance * step.x, point.y + distance * step.y}) == color) return false;
                }
            }
            return true;
        });
        return near;
    }

    bool makes_five(Point point, Color color) {
        board_.place(point, color);
        const bool is_five = !winning_line(board_, point, rule_).empty();
        board_.remove(point);
        return is_five;
    }

    std::vector<Point> fives_of(Color color) {
        std::vector<Point> fives = board_.empty_points();
        std::erase_if(fives, [&](Point point) { return !makes_five(point, color); });
        return fives;
    }

    bool is_a_four() { return !fives_of(attacker_).empty() && fives_of(other(attacker_)).empty(); }

    /// The defender's legal moves that leave the attacker no five.
    std::vector<Point> blocks() {
        const std::vector<Point> fives = fives_of(attacker_);
        std::vector<Point> found = board_.empty_points();
        std::erase_if(found, [&](Point block) {
            board_.place(block, other(attacker_));
            const bool fails =
                std::ranges::any_of(fives, [&](Point five) { return five != block && makes_five(five, attacker_); });
            board_.remove(block);
            return fails || !is_legal(block, other(attacker_));
        });
        return found;
    }

    bool has_chain_after(Point block) {
        board_.place(block, other(attacker_));
        const bool wins = has_chain();
        board_.remove(block);
        return wins;
    }

    std::string picture() const {
        std::string text;
        for (const Point point : Board(board_.size()).empty_points())
            text += board_.at(point) ? name_of(*board_.at(point)).front() : '.';
        return text;
    }

    Board board_;
    Rule rule_;
    Color attacker_;
    std::set<std::string> failed_;
};

}  // namespace gomoku::test
