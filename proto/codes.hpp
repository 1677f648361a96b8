#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Codes that people read out and type, in Crockford's base 32. When one is read, case, spaces and dashes don't matter,
// O is 0, and I and L are 1.

namespace gomoku::proto {

inline constexpr std::string_view code_alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Six characters, made from the low 30 bits.
std::string make_room_code(std::uint64_t bits);
std::optional<std::string> parse_room_code(std::string_view typed);

/// Eight characters, made from the low 40 bits.
std::string make_device_code(std::uint64_t bits);
std::optional<std::string> parse_device_code(std::string_view typed);

/// Twenty-four characters in groups of four, made from the low 40 bits of each number. It is parsed to one without
/// dashes.
std::string make_recovery_code(const std::array<std::uint64_t, 3>& bits);
std::optional<std::string> parse_recovery_code(std::string_view typed);

}  // namespace gomoku::proto
