#include "common/game.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "common/five.hpp"
#include "common/symmetry.hpp"

namespace gomoku {

Game::Game(const Rules& rules) : rules_(rules), board_(rules.size), opening_(rules.opening) {
    assert(is_playable(rules));
}

std::optional<Game> Game::restore(const Rules& rules, const std::vector<Deed>& opening, const std::vector<Move>& moves,
                                  std::optional<Result> result) {
    Game game(rules);
    for (const Deed& deed : opening) {
        if (game.opening_.step() == nullptr || game.check(deed)) return std::nullopt;
        game.play(deed);
    }
    const auto [unmatched, rest] = std::ranges::mismatch(game.moves_, moves);
    if (unmatched != game.moves_.end()) return std::nullopt;
    for (const Move& move : std::span(rest, moves.end())) {
        if (game.opening_.step() != nullptr || (move && check_vacant(game.board_, *move))) return std::nullopt;
        game.append(move);
    }
    game.result_ = std::move(result);
    return game;
}

Task Game::task() const {
    Task task;
    const Step* step = opening_.step();
    if (step == nullptr) {
        if (can_foul() && rules_.fouls == Fouls::refuse) task.forbidden = forbidden_points(board_);
        task.may_pass = may_pass();
        return task;
    }
    task.action = step->action;
    task.step = step->name;
    task.only = opening_.allowed_points(board_);
    task.options = opening_.options();
    if (step->action == TurnAction::declare) task.most_fifths = step->count;
    if (step->action == TurnAction::propose) task.same = symmetric_points(board_);
    return task;
}

std::optional<Refusal> Game::check(const Deed& deed) const {
    if (result_) return Refusal::not_playing;
    if (opening_.step() != nullptr) return opening_.check(deed, board_);  // Too few stones for a foul.
    if (std::holds_alternative<action::Pass>(deed) && may_pass()) return std::nullopt;

    const auto* move = std::get_if<action::Move>(&deed);
    if (move == nullptr) return Refusal::wrong_action;
    if (const auto refusal = check_vacant(board_, move->at)) return refusal;
    if (can_foul() && rules_.fouls == Fouls::refuse && foul_at(board_, move->at)) return Refusal::forbidden;
    return std::nullopt;
}

void Game::play(const Deed& deed) {
    assert(!check(deed));
    if (opening_.step() != nullptr) opening_.advance(deed);
    if (const auto* move = std::get_if<action::Move>(&deed)) place(move->at);
    if (std::holds_alternative<action::Pass>(deed)) pass();
}

void Game::end(Result result) {
    assert(!result_);
    result_ = std::move(result);
}

void Game::take_back() {
    assert(!moves_.empty());
    result_.reset();
    if (std::ssize(moves_) == opening_.stones()) {
        const bool was_a_stone = std::holds_alternative<action::Move>(opening_.deeds().back());
        opening_.take_back();
        if (!was_a_stone) return;
    }
    if (moves_.back()) board_.remove(*moves_.back());
    moves_.pop_back();
}

void Game::append(Move move) {
    if (move) board_.place(*move, to_move());
    moves_.push_back(move);
}

void Game::place(Point at) {
    const Color color = to_move();
    const bool is_foul = can_foul() && rules_.fouls == Fouls::lose && foul_at(board_, at);
    append(at);
    if (is_foul) {
        end({.winner = other(color), .reason = Reason::forbidden});
    } else if (auto line = winning_line(board_, at, rules_.rule); !line.empty()) {
        end({.winner = color, .reason = Reason::five, .line = std::move(line)});
    } else if (board_.is_full()) {
        end({.reason = Reason::board_full});
    }
}

void Game::pass() {
    const bool is_second_in_a_row = !moves_.back();
    append(std::nullopt);
    if (is_second_in_a_row) end({.reason = Reason::passes});
}

}  // namespace gomoku
