#pragma once

#include <string>
#include <string_view>

#include "common/time.hpp"

// Days, with the year first: 2026-12-25, 2026.1.5, 2026年1月5日 or 20261225. Any other order would be a guess.

namespace gomoku::record {

/// Removes the day that the text starts with, if there is one.
std::optional<std::chrono::sys_days> take_day(std::string_view& text);

/// Nothing unless the whole text is a day.
std::optional<std::chrono::sys_days> parse_day(std::string_view text);

/// For a record's date: anything may follow the day, which cannot be before 1970.
std::optional<WallTime> start_of_day_in(std::string_view text);

/// Such as "2026-12-25", in UTC.
std::string day_of(WallTime time);

}  // namespace gomoku::record
