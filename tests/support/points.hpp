#pragma once

#include <ostream>
#include <sstream>
#include <string>
#include <vector>

#include "common/point.hpp"

namespace gomoku {

inline std::ostream& operator<<(std::ostream& out, Point point) {
    return out << '(' << point.x << ", " << point.y << ')';
}

namespace test {

constexpr const char* black_five = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

inline Point at(const std::string& text) {
    return parse_point(text).value();
}

inline std::vector<Point> points(const std::string& text) {
    std::vector<Point> list;
    std::istringstream words(text);
    for (std::string word; words >> word;) list.push_back(at(word));
    return list;
}

/// Such as "h8 i9 pass".
inline std::vector<Move> moves(const std::string& text) {
    std::vector<Move> list;
    std::istringstream words(text);
    for (std::string word; words >> word;) list.push_back(word == "pass" ? Move() : at(word));
    return list;
}

}  // namespace test
}  // namespace gomoku
