#include "common/record/offsets.hpp"

#include <algorithm>

#include "common/record/collector.hpp"
#include "common/record/judge.hpp"
#include "common/record/move_list.hpp"

namespace gomoku::record {
namespace {

bool separates_offsets(char c) {
    return std::string_view(" \t,;\"").find(c) != std::string_view::npos;
}

/// Nothing unless the line is only pairs of small numbers.
std::optional<std::vector<Point>> parse_offsets(std::string_view line) {
    std::vector<int> numbers;
    line = take_until(line, '#');
    for (take_while(line, separates_offsets); !line.empty(); take_while(line, separates_offsets)) {
        const auto number = parse_integer(take_while(line, [](char c) { return !separates_offsets(c); }));
        if (!number || *number < -max_board_size || *number > max_board_size) return std::nullopt;
        numbers.push_back(static_cast<int>(*number));
    }
    if (numbers.empty() || numbers.size() % 2 != 0) return std::nullopt;
    std::vector<Point> offsets;
    for (std::size_t at = 0; at < numbers.size(); at += 2) offsets.push_back({numbers[at], numbers[at + 1]});
    return offsets;
}

bool is_offsets(std::string_view line) {
    return parse_offsets(line).has_value();
}

/// So that a damaged first line is no title.
bool is_meant_as_offsets(std::string_view line) {
    return is_offsets(line) || (!line.starts_with('#') && std::ranges::count(line, ',') > 2);
}

/// On an even board, the centre is the lower right one of the middle four.
int size_to_hold(int offset) {
    return offset < 0 ? -2 * offset : 2 * offset + 1;
}

}  // namespace

bool looks_like_offsets(std::string_view text) {
    return first_after_title(Lines(text), is_offsets) && !first_after_title(Lines(text), has_moves);
}

Reading read_offsets(std::string_view text, const ReadOptions& options) {
    Collector collector(options);
    bool are_all_positive = true;
    collector.collect_lines(text, is_meant_as_offsets, [&](std::string_view words, int line) {
        const auto offsets = parse_offsets(words);
        if (!offsets) {
            throw Unreadable(line,
                             phrase("{text} is no list of offsets such as 0,0, 1,-1", {{"text", excerpt(words)}}));
        }
        int needed = 0;
        for (const auto [x, y] : *offsets) {
            needed = std::max({needed, size_to_hold(x), size_to_hold(y)});
            are_all_positive = are_all_positive && x > 0 && y > 0;
        }
        Draft draft{.line = line};
        const int size = draft.record.rules.size = collector.board_size(std::nullopt, needed, line);
        for (const auto [x, y] : *offsets) {
            if (std::max(size_to_hold(x), size_to_hold(y)) > size) {
                const std::string point = std::to_string(x) + ',' + std::to_string(y);
                throw Unreadable(line, off_board_phrase(draft.record.moves.size(), point, size));
            }
            draft.add_move(Point{size / 2 + x, size - 1 - (size / 2 + y)}, line);
        }
        return draft;
    });
    if (are_all_positive)
        collector.warn(1, phrase("the numbers are read as offsets from the centre, not from a corner"));
    return std::move(collector).finish();
}

}  // namespace gomoku::record
