#include "common/record/diagram.hpp"

#include "common/record/main_line.hpp"

namespace gomoku::record {
namespace {

char mark_of(std::optional<Color> stone) {
    if (!stone) return '.';
    return stone == Color::black ? 'X' : 'O';
}

std::string draw_row(const Board& board, int y, const Move& last) {
    std::string row = (y < 9 ? " " : "") + std::to_string(y + 1) + ' ';
    const std::size_t margin = row.size();
    for (int x = 0; x < board.size(); ++x) row.append({mark_of(board.at({x, y})), ' '});
    if (last && last->y == y) {
        const std::size_t at = margin + 2 * static_cast<std::size_t>(last->x);
        row[at - 1] = '(';
        row[at + 1] = ')';
    }
    if (row.back() == ' ') row.pop_back();
    return row + '\n';
}

}  // namespace

std::string draw_board(const Record& record) {
    const Tree tree = tree_of(record);
    return draw_board(Position(tree, tree.line_through(Tree::root).back()));
}

std::string draw_board(const Position& position) {
    const Board& board = position.board();
    Move last;
    for (const Move& move : position.moves()) {
        if (move) last = move;
    }
    std::string text;
    for (int y = board.size() - 1; y >= 0; --y) text += draw_row(board, y, last);
    text += "  ";
    for (int x = 0; x < board.size(); ++x) text.append({' ', static_cast<char>('a' + x)});
    return text + '\n';
}

}  // namespace gomoku::record
