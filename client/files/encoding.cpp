#include "client/files/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include <iconv.h>

#include "common/record/sgf_syntax.hpp"
#include "common/record/text.hpp"

namespace gomoku::files {
namespace {

using namespace std::string_view_literals;

constexpr const char* chinese = "GB18030";  // Which includes GBK and GB2312.
constexpr std::size_t sample_bytes = 4096;
constexpr std::size_t max_charset_length = 20;
constexpr int weight_of_syntax = 3;  // As against one character's look.

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Nothing if the bytes are not valid in that encoding, or iconv does not know it.
std::optional<std::string> convert(std::string_view bytes, const char* from, const char* to = "UTF-8") {
    auto* const opened = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

    std::string text;
    std::array<char, sample_bytes> buffer{};
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    for (std::size_t in_left = bytes.size(); in_left > 0;) {
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        const bool has_stopped = iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
        if (has_stopped && errno != E2BIG) return std::nullopt;
        text.append(buffer.data(), out);
    }
    return text;
}

/// By way of UTF-16, since iconv's own UTF-8 goes beyond the last code point.
bool is_utf8(std::string_view bytes) {
    return convert(bytes, "UTF-8", "UTF-16LE").has_value();
}

/// UTF-16 or UTF-32 by its mark, or UTF-16 by the zeros in its ASCII characters. Null for any other encoding.
const char* wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::string_view sample = bytes.substr(0, sample_bytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < sample.size(); ++at) {
        if (sample[at] == '\0') ++zeros[at % 2];
    }
    if (zeros[1] > 2 * zeros[0] + 1) return "UTF-16LE";
    return zeros[0] > 2 * zeros[1] + 1 ? "UTF-16BE" : nullptr;
}

/// The value of SGF's CA, in lower case; empty if there is none that could be a name.
std::string declared_charset(std::string_view bytes) {
    const std::size_t at = bytes.find("CA[");
    if (at == std::string_view::npos) return {};
    std::string_view rest = bytes.substr(at + 3, max_charset_length + 1);
    const std::string_view name = record::take_while(
        rest, [](char c) { return record::is_letter(c) || record::is_digit(c) || c == '-' || c == '_'; });
    return rest.starts_with(']') ? record::lower_case(name) : "";
}

bool names_chinese(std::string_view charset) {
    return charset.starts_with("gb") || charset == "cp936" || charset == "euc-cn";
}

/// Those that programs write by default, whatever the bytes are.
bool is_often_untrue(std::string_view charset) {
    return charset.empty() || charset.starts_with("utf") || charset.ends_with("8859-1") || charset == "latin1" ||
           charset.ends_with("1252") || names_chinese(charset);
}

/// Above 0 if the first two bytes look like one character of GBK, below if like Latin-1.
int weigh_pair(std::string_view bytes, bool follows_letter) {
    const auto is_accented = [](char byte) { return static_cast<unsigned char>(byte) >= 0xC0; };
    const char trail = bytes[1];
    const std::string_view after = bytes.substr(2);
    if (trail == ']') return record::can_follow_sgf_value(after) ? -weight_of_syntax : weight_of_syntax;
    if (trail == '\\' && after.starts_with(']') && record::can_follow_sgf_value(after.substr(1)))
        return weight_of_syntax;
    const bool precedes_letter = !after.empty() && record::is_letter(after.front());
    const bool could_be_letters = is_ascii(trail) || (is_accented(bytes[0]) && is_accented(trail));
    return could_be_letters && (follows_letter || precedes_letter) ? -1 : 1;
}

/// Latin-1 is often valid GBK too, where an accented letter would swallow the next byte, be that a closing bracket.
/// But its letters stand among ASCII ones. Precondition: the bytes are valid GBK.
bool looks_chinese(std::string_view bytes) {
    std::int64_t weight = 0;
    for (;;) {
        const std::string_view ascii = record::take_while(bytes, is_ascii);
        if (bytes.size() < 2) return weight >= 0;
        weight += weigh_pair(bytes, !ascii.empty() && record::is_letter(ascii.back()));
        bytes.remove_prefix(2);
    }
}

/// A few characters of GBK can be valid UTF-8 by chance. As that, they are neither Chinese nor accented Latin letters.
bool may_be_chinese_sgf(std::string_view utf8, std::string_view charset) {
    const auto rules_it_out = [](unsigned char byte) { return byte >= 0xE0 || (byte >= 0xC3 && byte <= 0xC5); };
    return names_chinese(charset) && record::trim_front(utf8).starts_with('(') &&
           std::ranges::none_of(utf8, rules_it_out);
}

std::optional<std::string> convert_as_declared(std::string_view bytes, const std::string& charset) {
    if (is_often_untrue(charset)) return std::nullopt;
    // iconv's Shift JIS has a yen sign in place of the backslash, which SGF needs.
    const bool is_shift_jis = charset.ends_with("jis");
    auto text = convert(bytes, is_shift_jis ? "CP932" : charset.c_str());
    const bool keeps_ascii = text && declared_charset(*text) == charset;
    return keeps_ascii && is_utf8(*text) ? text : std::nullopt;
}

std::string with_plain_line_ends(std::string_view text) {
    constexpr std::array line_ends{"\r\r\n"sv, "\r\n"sv, "\r"sv, "\xC2\x85"sv, "\u2028"sv, "\u2029"sv};
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        plain += record::take_while(text, [](char byte) { return byte != '\r' && is_ascii(byte); });
        if (text.empty()) break;
        const auto* end =
            std::ranges::find_if(line_ends, [text](std::string_view each) { return text.starts_with(each); });
        plain += end == line_ends.end() ? text.front() : '\n';
        text.remove_prefix(end == line_ends.end() ? 1 : end->size());
    }
    return plain;
}

Decoded guessed(std::string text, std::string_view encoding) {
    const std::string ascii = with_plain_line_ends({text.begin(), std::ranges::find_if_not(text, is_ascii)});
    const int line = static_cast<int>(std::ranges::count(ascii, '\n')) + 1;
    return {std::move(text), record::note_at(line, record::phrase("the text is not UTF-8, and is read as {encoding}",
                                                                  {{"encoding", encoding}}))};
}

Decoded decode_narrow(std::string_view bytes) {
    if (std::ranges::all_of(bytes, is_ascii)) return {std::string(bytes)};
    const std::string charset = declared_charset(bytes);
    const bool is_valid_utf8 = is_utf8(bytes);
    if (is_valid_utf8 && !may_be_chinese_sgf(bytes, charset)) return {std::string(bytes)};
    if (bytes.starts_with(record::byte_order_mark)) bytes.remove_prefix(record::byte_order_mark.size());

    if (auto text = convert_as_declared(bytes, charset)) return {std::move(*text)};
    if (auto text = convert(bytes, chinese); text && looks_chinese(bytes)) {
        return names_chinese(charset) ? Decoded{std::move(*text)} : guessed(std::move(*text), "GBK");
    }
    if (is_valid_utf8) return {std::string(bytes)};
    // What is called Latin-1 is mostly Windows' superset of it, which however leaves five bytes undefined.
    auto text = convert(bytes, "WINDOWS-1252");
    return guessed(text ? std::move(*text) : convert(bytes, "ISO-8859-1").value_or(""), "Latin-1");
}

}  // namespace

std::optional<Decoded> decode(std::string_view bytes) {
    Decoded decoded;
    if (const char* wide = wide_encoding(bytes)) {
        auto text = convert(bytes, wide);
        if (!text) return std::nullopt;
        decoded.text = std::move(*text);
    } else {
        decoded = decode_narrow(bytes);
    }
    // Old programs end a file with Ctrl-Z, or pad it with zeros.
    decoded.text.erase(decoded.text.find_last_not_of("\x1A\0"sv) + 1);
    if (decoded.text.find('\0') != std::string::npos) return std::nullopt;
    decoded.text = with_plain_line_ends(decoded.text);
    return decoded;
}

}  // namespace gomoku::files
