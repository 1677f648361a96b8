#include "common/record/position.hpp"

#include <algorithm>

namespace gomoku::record {
namespace {

/// Turns that put these stones on the board and leave that colour to move. Any passes come first.
std::vector<Move> turns_leading_to(const Board& board, Color to_move) {
    std::vector<Point> black = stones_of(Color::black, board);
    std::vector<Point> white = stones_of(Color::white, board);
    const std::size_t black_lead = to_move == Color::white ? 1 : 0;
    const std::size_t black_turns = std::max(black.size(), white.size() + black_lead);
    std::vector<Move> turns(2 * black_turns - black_lead);
    for (std::size_t index = turns.size(); index-- > 0;) {
        std::vector<Point>& stones = color_of_move(index) == Color::black ? black : white;
        if (stones.empty()) continue;
        turns[index] = stones.back();
        stones.pop_back();
    }
    return turns;
}

}  // namespace

Position::Position(const Tree& tree, NodeId node) : Position(tree.board_size()) {
    for (const NodeId step : tree.line_through(node)) {
        enter(tree, step);
        if (step == node) break;
    }
}

void Position::enter(const Tree& tree, NodeId node) {
    const Notes notes = tree.notes(node);
    if (!notes.setup.empty()) set_up(notes.setup);
    if (const auto made = tree.play(node)) play(*made);

    // Without a word on whose move it is, setup stones leave that to the move that follows.
    const auto next = tree.first_child(node);
    const auto next_play = next && !notes.setup.empty() && !tree.play(node) ? tree.play(*next) : std::nullopt;
    const Color mover = notes.to_move.value_or(next_play ? next_play->color : to_move());
    if (mover != to_move()) start_anew(mover);
}

Game Position::as_game(Rule rule, Fouls fouls) const {
    const Rules rules{.rule = rule, .size = board_.size(), .fouls = fouls};
    std::vector<Move> turns = turns_leading_to(start_, first_mover_);
    turns.insert(turns.end(), moves_.begin(), moves_.end());
    if (!moves_.empty()) {
        Game game = Game::restore(rules, {}, {turns.begin(), turns.end() - 1}, std::nullopt).value();
        if (!game.check(deed_of(turns.back()))) {
            game.play(deed_of(turns.back()));
            return game;
        }
    }
    const auto result = board_.is_full() ? std::optional(Result{.reason = Reason::board_full}) : std::nullopt;
    return Game::restore(rules, {}, turns, result).value();
}

void Position::set_up(const Setup& setup) {
    const auto put = [this](const std::vector<Point>& points, std::optional<Color> color) {
        for (const Point point : points) {
            if (board_.at(point)) board_.remove(point);
            if (color) board_.place(point, *color);
        }
    };
    put(setup.cleared, std::nullopt);
    put(setup.black, Color::black);
    put(setup.white, Color::white);
    const bool black_is_ahead = stones_of(Color::black, board_).size() > stones_of(Color::white, board_).size();
    start_anew(black_is_ahead ? Color::white : Color::black);
}

void Position::play(const Play& play) {
    const bool is_taken = play.move && board_.at(*play.move);
    if (is_taken) board_.remove(*play.move);
    if (is_taken || play.color != to_move()) start_anew(play.color);
    if (play.move) board_.place(*play.move, play.color);
    moves_.push_back(play.move);
}

void Position::start_anew(Color to_move) {
    start_ = board_;
    moves_.clear();
    first_mover_ = to_move;
}

Game game_at(const Rules& rules, const Board& board, Color to_move) {
    return Game::restore(rules, {}, turns_leading_to(board, to_move), std::nullopt).value();
}

std::vector<Point> stones_of(Color color, const Board& board) {
    std::vector<Point> stones;
    for (int x = 0; x < board.size(); ++x) {
        for (int y = 0; y < board.size(); ++y) {
            if (board.at({x, y}) == color) stones.push_back({x, y});
        }
    }
    return stones;
}

}  // namespace gomoku::record
