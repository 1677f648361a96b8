#pragma once

#include <string>
#include <vector>

#include "common/board.hpp"

namespace gomoku::test {

/// X is black and O is white; the first row is the top one.
inline Board drawn(const std::vector<std::string>& rows) {
    Board board(static_cast<int>(rows.size()));
    for (int y = 0; y < board.size(); ++y) {
        for (int x = 0; x < board.size(); ++x) {
            const char mark = rows[board.size() - 1 - y][x];
            if (mark == 'X' || mark == 'O') board.place({x, y}, mark == 'X' ? Color::black : Color::white);
        }
    }
    return board;
}

}  // namespace gomoku::test
