#include "proto/chapters.hpp"

#include <algorithm>
#include <set>

namespace gomoku::proto {

bool Chapter::is_a_tree() const {
    for (int index = 1; index < std::ssize(nodes); ++index) {
        if (nodes[index].parent.value_or(index) >= index) return false;
    }
    return !nodes.empty() && !nodes.front().parent;
}

/// Moves are not judged here: `judge` refuses those that are illegal when they are shown.
bool Chapter::fits_its_board() const {
    const Board board(start.size);
    const auto is_on_board = [&board](Point point) { return board.contains(point); };
    std::set<Point> stones(start.black.begin(), start.black.end());
    stones.insert(start.white.begin(), start.white.end());
    return stones.size() == start.black.size() + start.white.size() && std::ranges::all_of(stones, is_on_board) &&
           std::ranges::all_of(nodes, [&](const ChapterNode& node) {
               return (!node.move || is_on_board(*node.move)) &&
                      std::ranges::all_of(node.signs, is_on_board, &Sign::at);
           });
}

}  // namespace gomoku::proto
