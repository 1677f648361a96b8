#include "client/bot/engine/gomocup.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "client/bot/text.hpp"
#include "common/numbers.hpp"

namespace gomoku::bot::gomocup {
namespace {

using Kind = Reply::Kind;

constexpr std::string_view blanks = " \t";

/// Pairs such as "7,7 8, 6". Empty if anything else is there.
std::vector<Point> parse_points(std::string_view text, int size) {
    const auto numbers = split(text, " \t,");
    if (std::ssize(numbers) != 2 * std::ranges::count(text, ',')) return {};
    std::vector<Point> points;
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        const auto column = parse_number<std::int16_t>(numbers[index]);
        const auto row = parse_number<std::int16_t>(numbers[index + 1]);
        if (!column || !row) return {};
        points.push_back({*column, size - 1 - *row});
    }
    return points;
}

std::optional<std::string> name_in(std::string_view line) {
    constexpr std::string_view key = "name=\"";
    for (const std::string_view field : split(line, ",")) {
        const std::size_t start = field.find_first_not_of(blanks);
        if (start == std::string_view::npos || !field.substr(start).starts_with(key)) continue;
        const std::string_view value = line.substr(field.data() - line.data() + start + key.size());
        return std::string(value.substr(0, value.find('"')));
    }
    return std::nullopt;
}

int number_of(Rule rule) {
    switch (rule) {
        case Rule::standard: return 1;
        case Rule::renju: return 4;
        case Rule::caro: return 9;
        case Rule::freestyle: break;
    }
    return 0;
}

bool adds_one_reply(const Stones& known, const Stones& stones) {
    return stones.size() == known.size() + 1 && !stones.back().is_own &&
           std::equal(known.begin(), known.end(), stones.begin());
}

Lines list_stones(std::string command, const Stones& stones, int size, bool with_owners) {
    Lines lines{std::move(command)};
    for (const Stone& stone : stones) {
        lines.push_back(write_point(stone.at, size));
        if (with_owners) lines.back() += stone.is_own ? ",1" : ",2";
    }
    lines.emplace_back("DONE");
    return lines;
}

/// The protocol has no pass, and Rapfi plays for whoever does not own the last stone. The first still tells who is
/// black, since nobody may pass before the opponent has three.
Stones ending_with_opponents(Stones stones) {
    auto own_tail = stones.end();
    while (own_tail != stones.begin() && std::prev(own_tail)->is_own) --own_tail;
    if (own_tail != stones.begin()) std::rotate(std::prev(own_tail), own_tail, stones.end());
    return stones;
}

}  // namespace

Reply parse_reply(std::string_view line, int size) {
    const std::size_t start = line.find_first_not_of(blanks);
    if (start == std::string_view::npos) return {Kind::remark};
    line.remove_prefix(start);
    const std::string word = upper_case(line.substr(0, line.find_first_of(" \t:")));

    if (word == "MESSAGE" || word == "DEBUG") return {Kind::remark};
    if (word == "ERROR" || word == "UNKNOWN") return {Kind::complaint};
    if (word == "OK") return {Kind::ok};
    if (word == "SWAP") return {Kind::swap};
    if (const auto name = name_in(line)) return {.kind = Kind::about, .name = *name};

    const bool suggests = word == "SUGGEST";
    const auto points = parse_points(line.substr(suggests ? word.size() : 0), size);
    if (points.empty() || (suggests && points.size() > 1)) return {Kind::garbage};
    return {suggests ? Kind::suggestion : Kind::points, points};
}

std::string write_point(Point point, int size) {
    return fmt::format("{},{}", point.x, size - 1 - point.y);
}

Stones stones_for_mover(const Game& game) {
    Stones stones;
    for (std::size_t index = 0; index < game.moves().size(); ++index) {
        if (const Move move = game.moves()[index]) stones.push_back({*move, color_of_move(index) == game.to_move()});
    }
    return stones;
}

Lines describe_rules(const Rules& rules) {
    return {fmt::format("INFO rule {}", number_of(rules.rule)),
            fmt::format("INFO timeout_match {}", rules.clock ? rules.clock->initial.count() : 0)};
}

Lines describe_time(Duration for_turn, std::optional<Duration> left) {
    constexpr Duration unlimited{std::numeric_limits<std::int32_t>::max()};
    return {fmt::format("INFO timeout_turn {}", for_turn.count()),
            fmt::format("INFO time_left {}", std::min(left.value_or(unlimited), unlimited).count())};
}

bool leads_to(const Stones& known, const Stones& stones) {
    return known.empty() || adds_one_reply(known, stones);
}

Lines ask_for_move(const Stones& known, const Stones& stones, int size) {
    if (stones.empty()) return {"BEGIN"};
    if (adds_one_reply(known, stones)) return {"TURN " + write_point(stones.back().at, size)};
    return list_stones("BOARD", ending_with_opponents(stones), size, true);
}

Lines ask_for_swap2(const Stones& stones, int size, bool with_owners) {
    return list_stones("SWAP2BOARD", stones, size, with_owners);
}

bool answers_swap2(const Reply& reply, std::size_t stones) {
    if (reply.kind == Kind::swap) return stones > 0;
    if (reply.kind != Kind::points) return false;
    const std::size_t count = reply.points.size();
    return stones == 0 ? count == 3 : count == 1 || (count == 2 && stones == 3);
}

}  // namespace gomoku::bot::gomocup
