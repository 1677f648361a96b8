#include "server/core/study/diagrams.hpp"

#include "common/five.hpp"
#include "common/record/position.hpp"
#include "server/core/base/errand.hpp"

namespace gomoku::server {
namespace {

void lay_stones(const std::vector<Point>& stones, Color color, Board& board) {
    for (const Point stone : stones) {
        if (const auto refusal = check_vacant(board, stone))
            throw Refused(proto::to_error(*refusal, action::Move{stone}));
        board.place(stone, color);
    }
}

std::optional<Result> result_on(const Board& board, Rule rule) {
    for (const Color color : {Color::black, Color::white}) {
        for (const Point stone : record::stones_of(color, board)) {
            if (auto line = winning_line(board, stone, rule); !line.empty())
                return Result{color, Reason::five, std::move(line)};
        }
    }
    return board.is_full() ? std::optional(Result{.reason = Reason::board_full}) : std::nullopt;
}

}  // namespace

Game game_of(const proto::Diagram& diagram, Fouls fouls) {
    Board board(diagram.size);
    lay_stones(diagram.black, Color::black, board);
    lay_stones(diagram.white, Color::white, board);
    Game game = record::game_at({.rule = diagram.rule, .size = diagram.size, .fouls = fouls}, board, diagram.side);
    if (auto result = result_on(board, diagram.rule)) game.end(std::move(*result));
    for (const Move& move : diagram.moves) {
        const Deed deed = record::deed_of(move);
        if (const auto refusal = game.check(deed)) throw Refused(proto::to_error(*refusal, to_action(deed)));
        game.play(deed);
    }
    return game;
}

Game unfinished_game_of(const proto::Diagram& diagram) {
    Game game = game_of(diagram);
    if (game.result()) throw Refused(proto::ErrorCode::not_playing, "the game is over in that position");
    return game;
}

proto::Diagram diagram_of(const Game& game) {
    Board board = game.board();
    proto::Diagram diagram{.rule = game.rules().rule, .size = board.size(), .side = game.to_move()};
    if (const Move last = game.moves().empty() ? Move() : game.moves().back()) {
        board.remove(*last);
        diagram.side = other(diagram.side);
        diagram.moves = {last};
    }
    diagram.black = record::stones_of(Color::black, board);
    diagram.white = record::stones_of(Color::white, board);
    return diagram;
}

std::map<Point, proto::Open<Foul>> forbidden_in(const Game& game) {
    if (!traits_of(game.rules().rule).black_has_fouls || game.to_move() != Color::black) return {};
    const auto forbidden = forbidden_points(game.board());
    return {forbidden.begin(), forbidden.end()};
}

}  // namespace gomoku::server
