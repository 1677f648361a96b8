#include "common/computer/pattern.hpp"

#include <algorithm>

namespace gomoku::computer {
namespace {

std::vector<Shapes> list_patterns() {
    std::vector<Shapes> patterns;
    for (int first = 0; first < shape_count; ++first) {
        for (int second = 0; second <= first; ++second) {
            for (int third = 0; third <= second; ++third) {
                for (int fourth = 0; fourth <= third; ++fourth) {
                    patterns.push_back({static_cast<Shape>(first), static_cast<Shape>(second),
                                        static_cast<Shape>(third), static_cast<Shape>(fourth)});
                }
            }
        }
    }
    return patterns;
}

std::vector<Pattern> index_patterns() {
    std::vector<Pattern> index(1U << 16U);
    for (Pattern pattern = 0; pattern < pattern_count; ++pattern) {
        Shapes shapes = all_patterns()[pattern];
        do {
            unsigned packed = 0;
            for (const Shape shape : shapes) packed = packed << 4U | static_cast<unsigned>(shape);
            index[packed] = pattern;
        } while (std::ranges::prev_permutation(shapes).found);
    }
    return index;
}

}  // namespace

std::span<const Shapes> all_patterns() {
    static const std::vector<Shapes> patterns = list_patterns();
    return patterns;
}

std::span<const Pattern> patterns_by_shapes() {
    static const std::vector<Pattern> index = index_patterns();
    return index;
}

}  // namespace gomoku::computer
