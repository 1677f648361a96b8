#pragma once

#include <string>
#include <string_view>
#include <vector>

// These take any bytes, and know only ASCII.

namespace gomoku::bot {

/// The parts between any of the separators, but for the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

std::string upper_case(std::string_view text);
bool is_alphanumeric(char letter);

/// The start of an engine's line, in quotes and with odd bytes escaped, so that it is safe on a terminal.
std::string excerpt(std::string_view text);

}  // namespace gomoku::bot
