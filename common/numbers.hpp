#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace gomoku {

/// Nothing unless the whole text is one number of that type, in that base.
template <typename Number>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
    return error == std::errc() && stop == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace gomoku
