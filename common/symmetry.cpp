#include "common/symmetry.hpp"

#include <set>
#include <utility>

namespace gomoku {
namespace {

/// Each of the eight rotations and reflections is some combination of these.
struct Symmetry {
    bool mirrors_x;
    bool mirrors_y;
    bool transposes;

    Point map(Point point, int size) const {
        if (mirrors_x) point.x = size - 1 - point.x;
        if (mirrors_y) point.y = size - 1 - point.y;
        if (transposes) std::swap(point.x, point.y);
        return point;
    }

    bool preserves(const Board& board) const {
        for (int x = 0; x < board.size(); ++x) {
            for (int y = 0; y < board.size(); ++y) {
                if (board.at({x, y}) != board.at(map({x, y}, board.size()))) return false;
            }
        }
        return true;
    }
};

}  // namespace

std::vector<std::vector<Point>> symmetric_points(const Board& board) {
    std::vector<Symmetry> symmetries;
    for (unsigned bits = 0; bits < 8; ++bits) {
        const Symmetry symmetry{(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0};
        if (symmetry.preserves(board)) symmetries.push_back(symmetry);
    }
    std::vector<std::vector<Point>> groups;
    for (const Point point : board.empty_points()) {
        std::set<Point> images;
        for (const Symmetry symmetry : symmetries) images.insert(symmetry.map(point, board.size()));
        if (images.size() > 1 && *images.begin() == point) groups.emplace_back(images.begin(), images.end());
    }
    return groups;
}

}  // namespace gomoku
