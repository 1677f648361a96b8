#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::proto {

/// Six characters of Crockford's base 32, made from the low 30 bits.
std::string make_room_code(std::uint64_t bits);

/// Reads a code as people type it: case, spaces and dashes don't matter, O is 0, and I and L are 1.
std::optional<std::string> parse_room_code(std::string_view typed);

}  // namespace gomoku::proto
