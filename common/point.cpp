#include "common/point.hpp"

#include <cassert>

namespace gomoku {
namespace {

constexpr std::size_t max_row_digits = 4;

std::optional<int> parse_column(char letter) {
    if (letter >= 'a' && letter <= 'z') return letter - 'a';
    if (letter >= 'A' && letter <= 'Z') return letter - 'A';
    return std::nullopt;
}

std::optional<int> parse_row(std::string_view digits) {
    if (digits.empty() || digits.size() > max_row_digits || digits.front() == '0') return std::nullopt;
    int number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return std::nullopt;
        number = number * 10 + (digit - '0');
    }
    return number - 1;
}

}  // namespace

std::optional<Point> parse_point(std::string_view text) {
    if (text.empty()) return std::nullopt;
    const auto column = parse_column(text.front());
    const auto row = parse_row(text.substr(1));
    if (!column || !row) return std::nullopt;
    return Point{*column, *row};
}

std::string to_string(Point point) {
    assert(point.x >= 0 && point.x < 26 && point.y >= 0);
    return static_cast<char>('a' + point.x) + std::to_string(point.y + 1);
}

}  // namespace gomoku
