#include "common/game.hpp"

#include <cassert>
#include <utility>

#include "common/five.hpp"

namespace gomoku {

std::optional<Game> Game::restore(const Rules& rules, const std::vector<Point>& moves, std::optional<Result> result) {
    Game game(rules);
    for (const Point at : moves) {
        if (game.check(at)) return std::nullopt;
        game.board_.place(at, game.to_move());
        game.moves_.push_back(at);
    }
    game.result_ = std::move(result);
    return game;
}

std::optional<Refusal> Game::check(Point at) const {
    if (result_) return Refusal::not_playing;
    if (!board_.contains(at)) return Refusal::off_board;
    if (board_.at(at)) return Refusal::occupied;
    return std::nullopt;
}

void Game::place(Point at) {
    assert(!check(at));
    const Color color = to_move();
    board_.place(at, color);
    moves_.push_back(at);
    if (auto line = winning_line(board_, at, rule_); !line.empty()) {
        end({.winner = color, .reason = Reason::five, .line = std::move(line)});
    } else if (board_.is_full()) {
        end({.reason = Reason::board_full});
    }
}

void Game::end(Result result) {
    assert(!result_);
    result_ = std::move(result);
}

void Game::take_back() {
    assert(!moves_.empty());
    board_.remove(moves_.back());
    moves_.pop_back();
    result_.reset();
}

}  // namespace gomoku
