#include "client/bot/text.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

namespace gomoku::bot {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> parts;
    while (!text.empty()) {
        const std::size_t length = std::min(text.find_first_of(separators), text.size());
        if (length > 0) parts.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return parts;
}

std::string upper_case(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return upper;
}

bool is_alphanumeric(char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 200;
    std::string shown = "\"";
    for (const char letter : text.substr(0, longest)) {
        const auto byte = static_cast<unsigned char>(letter);
        shown += std::isprint(byte) != 0 ? std::string(1, letter) : fmt::format("\\x{:02x}", byte);
    }
    return shown + (text.size() > longest ? "\"..." : "\"");
}

}  // namespace gomoku::bot
