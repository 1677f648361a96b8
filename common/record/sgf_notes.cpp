#include "common/record/sgf_notes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/names.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

constexpr auto mark_properties = std::to_array<Name<Mark>>(
    {{Mark::triangle, "TR"}, {Mark::square, "SQ"}, {Mark::circle, "CR"}, {Mark::cross, "MA"}});

using Stones = std::vector<Point> Setup::*;
constexpr auto setup_properties =
    std::to_array<Name<Stones>>({{&Setup::cleared, "AE"}, {&Setup::black, "AB"}, {&Setup::white, "AW"}});

template <typename Value, std::size_t Count>
std::optional<Value> meaning_of(std::string_view property, const std::array<Name<Value>, Count>& table) {
    const auto* found = std::ranges::find(table, property, &Name<Value>::text);
    return found == table.end() ? std::nullopt : std::optional(found->value);
}

std::optional<Point> point_on(int size, std::string_view text) {
    const auto point = parse_sgf_point(text);
    return point && std::max(point->x, point->y) < size ? std::optional(turned_over(*point, size)) : std::nullopt;
}

/// A point, or a rectangle such as "aa:cc" from the top down. Nothing if it is not on the board.
std::optional<std::vector<Point>> points_on(int size, std::string_view text) {
    std::vector<Point> points;
    if (text.empty()) return points;
    const auto first = point_on(size, take_until(text, ':'));
    const auto last = text.empty() ? first : point_on(size, text);
    if (!first || !last) return std::nullopt;
    for (int y = std::max(first->y, last->y); y >= std::min(first->y, last->y); --y) {
        for (int x = std::min(first->x, last->x); x <= std::max(first->x, last->x); ++x) points.push_back({x, y});
    }
    return points;
}

bool add_stones(std::vector<Point>& stones, const SgfValue& value, int size) {
    const auto points = points_on(size, value.text());
    if (!points || stones.size() + points->size() > max_moves) return false;
    stones.insert(stones.end(), points->begin(), points->end());
    return true;
}

bool add_marks(Notes& notes, Mark mark, const SgfValue& value, int size) {
    const auto points = points_on(size, value.text());
    const auto has_another = [&](Point point) { return notes.marks.contains(point) && notes.marks.at(point) != mark; };
    if (!points || std::ranges::any_of(*points, has_another)) return false;
    for (const Point point : *points) notes.marks[point] = mark;
    return true;
}

bool add_label(Notes& notes, const SgfValue& value, int size) {
    const std::string text = value.whole_text();
    std::string_view label = text;
    const auto point = point_on(size, trim(take_until(label, ':')));
    return point && !label.empty() && notes.labels.emplace(*point, label).first->second == label;
}

bool add_side_to_move(Notes& notes, const SgfValue& value) {
    const std::string side = lower_case(value.text());
    const bool is_black = side == "b" || side == "black" || side == "1";
    if (!is_black && side != "w" && side != "white" && side != "2") return false;
    notes.to_move = is_black ? Color::black : Color::white;
    return true;
}

bool add_if_understood(Notes& notes, const SgfValue& value, int size) {
    if (const auto mark = meaning_of(value.property, mark_properties)) return add_marks(notes, *mark, value, size);
    if (value.property == "LB") return add_label(notes, value, size);
    if (value.property == "PL") return add_side_to_move(notes, value);
    if (value.property != "C") return false;
    notes.comment.append(notes.comment.empty() ? "" : "\n").append(value.whole_text());
    return true;
}

/// Writes a property's name before the first of its values.
class PropertyWriter {
public:
    void add(std::string_view property, std::string_view escaped) {
        if (std::exchange(property_, property) != property) text_ += property;
        text_.append("[").append(escaped).append("]");
    }

    std::string text() && { return std::move(text_); }

private:
    std::string text_;
    std::string_view property_;
};

}  // namespace

bool is_setup_property(std::string_view property) {
    return meaning_of(property, setup_properties).has_value();
}

bool add_note(Notes& notes, const SgfValue& value, int size) {
    if (const auto list = meaning_of(value.property, setup_properties))
        return add_stones(notes.setup.**list, value, size);
    if (!add_if_understood(notes, value, size)) notes.others[std::string(value.property)].emplace_back(value.escaped);
    return true;
}

Notes read_notes(std::string_view properties, int size) {
    Notes notes;
    for (SgfValue value; !properties.empty();) {
        if (properties.front() != '[') value.property = properties.substr(0, properties.find('['));
        properties.remove_prefix(properties.find('['));
        value.escaped = properties.substr(1, end_of_sgf_value(properties) - 1);
        properties.remove_prefix(value.escaped.size() + 2);
        add_note(notes, value, size);
    }
    return notes;
}

std::string write_notes(const Notes& notes, int size) {
    const auto letters = [size](Point point) { return sgf_point(turned_over(point, size)); };
    PropertyWriter writer;
    for (const auto& [list, property] : setup_properties) {
        for (const Point point : notes.setup.*list) writer.add(property, letters(point));
    }
    if (notes.to_move) writer.add("PL", notes.to_move == Color::black ? "B" : "W");
    for (const auto& [wanted, property] : mark_properties) {
        for (const auto& [point, mark] : notes.marks) {
            if (mark == wanted) writer.add(property, letters(point));
        }
    }
    for (const auto& [point, label] : notes.labels) {
        if (!label.empty()) writer.add("LB", letters(point) + ':' + escape_sgf(label));
    }
    for (const auto& [property, values] : notes.others) {
        for (const std::string& value : values) writer.add(property, value);
    }
    if (!notes.comment.empty()) writer.add("C", escape_sgf(notes.comment));
    return std::move(writer).text();
}

}  // namespace gomoku::record
