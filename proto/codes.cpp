#include "proto/codes.hpp"

#include "proto/text.hpp"

namespace gomoku::proto {
namespace {

constexpr std::size_t room_code_length = 6;
constexpr std::size_t device_code_length = 8;
constexpr std::size_t recovery_code_length = 24;

/// Word processors and chat programs turn a hyphen into one of the longer dashes.
bool is_dash(char32_t character) {
    return character == U'-' || (character >= U'\u2010' && character <= U'\u2015') || character == U'\u2212';
}

/// Chinese input methods type the full-width twins of the ASCII characters.
char32_t to_half_width(char32_t character) {
    return character >= U'\uFF01' && character <= U'\uFF5E' ? character - U'\uFF01' + U'!' : character;
}

char32_t to_code_character(char32_t character) {
    if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
    if (character == U'O') return U'0';
    if (character == U'I' || character == U'L') return U'1';
    return character;
}

std::string make_code(std::uint64_t bits, std::size_t length) {
    std::string code;
    for (; code.size() < length; bits /= code_alphabet.size()) code += code_alphabet[bits % code_alphabet.size()];
    return code;
}

std::optional<std::string> parse_code(std::string_view typed, std::size_t length) {
    std::string code;
    for (const char32_t written : code_points(typed)) {
        const char32_t character = to_code_character(to_half_width(written));
        if (is_blank(character) || is_dash(character)) continue;
        if (character > U'Z' || code_alphabet.find(static_cast<char>(character)) == std::string_view::npos) {
            return std::nullopt;
        }
        code += static_cast<char>(character);
    }
    if (code.size() != length) return std::nullopt;
    return code;
}

}  // namespace

std::string make_room_code(std::uint64_t bits) {
    return make_code(bits, room_code_length);
}

std::optional<std::string> parse_room_code(std::string_view typed) {
    return parse_code(typed, room_code_length);
}

std::string make_device_code(std::uint64_t bits) {
    return make_code(bits, device_code_length);
}

std::optional<std::string> parse_device_code(std::string_view typed) {
    return parse_code(typed, device_code_length);
}

std::string make_recovery_code(const std::array<std::uint64_t, 3>& bits) {
    std::string code;
    for (const std::uint64_t each : bits) {
        const std::string part = make_code(each, recovery_code_length / bits.size());
        code.append(code.empty() ? "" : "-").append(part, 0, part.size() / 2).append("-").append(part, part.size() / 2);
    }
    return code;
}

std::optional<std::string> parse_recovery_code(std::string_view typed) {
    return parse_code(typed, recovery_code_length);
}

}  // namespace gomoku::proto
