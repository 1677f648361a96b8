#include "common/record/dates.hpp"

#include "common/numbers.hpp"
#include "common/record/text.hpp"

namespace gomoku::record {
namespace {

std::string_view take_next_number(std::string_view& text) {
    take_while(text, [](char c) { return !is_digit(c); });
    return take_while(text, is_digit);
}

}  // namespace

std::optional<std::chrono::sys_days> take_day(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view first = take_while(rest, is_digit);
    if (first.size() != 4 && first.size() != 8) return std::nullopt;
    const auto year = parse_number<std::int16_t>(first.substr(0, 4));
    const auto month = parse_number<std::uint8_t>(first.size() == 8 ? first.substr(4, 2) : take_next_number(rest));
    const auto day = parse_number<std::uint8_t>(first.size() == 8 ? first.substr(6) : take_next_number(rest));
    const auto date = std::chrono::year(year.value()) / month.value_or(0) / day.value_or(0);
    if (!date.ok()) return std::nullopt;
    text = rest.starts_with("日") ? rest.substr(std::string_view("日").size()) : rest;
    return date;
}

std::optional<std::chrono::sys_days> parse_day(std::string_view text) {
    const auto day = take_day(text);
    return text.empty() ? day : std::nullopt;
}

std::optional<WallTime> start_of_day_in(std::string_view text) {
    const auto day = take_day(text);
    return day >= std::chrono::sys_days() ? day : std::nullopt;
}

std::string day_of(WallTime time) {
    const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(time));
    return padded(static_cast<int>(date.year()), 4) + '-' + padded(static_cast<unsigned>(date.month()), 2) + '-' +
           padded(static_cast<unsigned>(date.day()), 2);
}

}  // namespace gomoku::record
