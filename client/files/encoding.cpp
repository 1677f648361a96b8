#include "client/files/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>

#include <iconv.h>
#include <uchardet.h>

#include "common/record/text.hpp"
#include "proto/text.hpp"

namespace gomoku::files {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t max_charset_length = 20;

bool is_ascii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

/// Files that name these hold Windows' supersets. iconv's own Shift JIS also has a yen sign in place of the backslash.
std::string iconv_name(const std::string& name) {
    const std::string lower = record::lower_case(name);
    if (lower.starts_with("gb") || lower == "cp936" || lower == "euc-cn") return "GB18030";
    if (lower.ends_with("jis")) return "CP932";
    return lower == "iso-8859-1" || lower == "latin1" || lower == "latin-1" ? "WINDOWS-1252" : name;
}

/// By a byte order mark, or for UTF-16 by the zeros in its ASCII characters.
std::optional<std::string> wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32";
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return "UTF-16";
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = bytes.find('\0'); at != std::string_view::npos; at = bytes.find('\0', at + 1))
        ++zeros[at % 2];
    if (zeros[1] > 2 * zeros[0] + 1) return "UTF-16LE";
    return zeros[0] > 2 * zeros[1] + 1 ? std::optional("UTF-16BE") : std::nullopt;
}

/// The value of SGF's CA, if there is one.
std::string declared_encoding(std::string_view bytes) {
    const std::size_t at = bytes.find("CA[");
    std::string_view rest = at == std::string_view::npos ? "" : bytes.substr(at + 3, max_charset_length);
    return std::string(record::take_until(rest, ']'));
}

/// The detector believes in no East Asian encoding until it has seen enough characters, so a name or two are repeated.
std::string detected_encoding(std::string_view bytes) {
    constexpr std::size_t longest_sample = std::size_t{1} << 20U;
    constexpr std::ptrdiff_t enough_bytes = 200;
    const std::size_t first = std::ranges::find_if_not(bytes, is_ascii) - bytes.begin();
    const std::string_view sample = bytes.substr(first - std::min(first, longest_sample / 2), longest_sample);
    const auto telling_bytes = std::max<std::ptrdiff_t>(std::ranges::count_if(sample, std::not_fn(is_ascii)), 1);

    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    for (std::ptrdiff_t seen = 0; seen < enough_bytes; seen += telling_bytes)
        uchardet_handle_data(detector.get(), sample.data(), sample.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

/// In the East Asian encodings, a character may end in the byte of a bracket or a backslash. So a wrong encoding can
/// end an SGF value early, or swallow the next property, be that a move or the result.
bool keeps_values_apart(std::string_view text) {
    bool is_in_value = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '[' && is_in_value && record::is_capital(text[at - 1])) return false;
        if (c == ']' && !is_in_value) return false;
        if (c == '\\' && is_in_value) ++at;
        if (c == '[' || c == ']') is_in_value = c == '[';
    }
    return !is_in_value;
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

record::Note note_on_encoding(std::string_view text, const record::Phrase& words) {
    const std::string ascii = with_plain_line_ends({text.begin(), std::ranges::find_if_not(text, is_ascii)});
    return record::note_at(static_cast<int>(std::ranges::count(ascii, '\n')) + 1, words);
}

Decoded decoded_as(const std::string& encoding, Converted converted, bool is_guess) {
    Decoded decoded{.text = std::move(converted.text), .encoding = encoding};
    if (is_guess) {
        decoded.guess = note_on_encoding(
            decoded.text, record::phrase("the text is not UTF-8, and is read as {encoding}; --encoding gives another",
                                         {{"encoding", encoding}}));
    } else if (converted.bad_bytes > 0) {
        decoded.guess = record::note_at(0, record::phrase("{count} bytes are not {encoding}, and become question marks",
                                                          {{"count", converted.bad_bytes}, {"encoding", encoding}}));
    }
    return decoded;
}

/// A few Chinese characters pass for the accented letters of most alphabets, while those seldom pair up as GB2312 does.
std::string unless_chinese(const std::string& name, std::string_view bytes) {
    const std::string lower = record::lower_case(iconv_name(name));
    const bool is_alphabet = lower.starts_with("iso-8859") || lower.starts_with("windows-125") || lower == "tis-620";
    const bool is_chinese = is_alphabet && lower != "windows-1251" && convert(bytes, "EUCCN").value().bad_bytes == 0;
    return is_chinese ? "GB18030" : name;
}

/// CA can lie, and a name or two is little to guess by. Neither must cost a move, so the two usual encodings follow.
Decoded decode_legacy(std::string_view bytes) {
    const std::string declared = declared_encoding(bytes);
    const std::vector<std::string> names{
        iconv_name(declared) == "WINDOWS-1252" ? unless_chinese(declared, bytes) : declared,
        unless_chinese(detected_encoding(bytes), bytes), "GB18030", "WINDOWS-1252"};
    const std::size_t bearable = std::ranges::count_if(bytes, std::not_fn(is_ascii)) / 100;
    std::optional<Decoded> first;
    for (const std::string& name : names) {
        auto converted = convert(bytes, name);
        const bool keeps_ascii = converted && declared_encoding(converted->text).empty() == declared.empty();
        if (!keeps_ascii || converted->bad_bytes > bearable) continue;
        Decoded decoded = decoded_as(name, std::move(*converted), name != declared);
        if (keeps_values_apart(decoded.text)) return decoded;
        if (!first) first = std::move(decoded);
    }
    return first ? std::move(*first) : decoded_as("WINDOWS-1252", convert(bytes, "WINDOWS-1252").value(), true);
}

Decoded decode_narrow(std::string_view bytes) {
    if (!bytes.starts_with(record::byte_order_mark)) return decode_legacy(bytes);
    Decoded marked = decoded_as("UTF-8", convert(bytes, "UTF-8").value(), false);
    if (keeps_values_apart(marked.text)) return marked;
    return decode_legacy(bytes.substr(record::byte_order_mark.size()));
}

std::optional<Decoded> to_utf8(std::string_view bytes, const std::optional<std::string>& given) {
    const auto named = given ? given : wide_encoding(bytes);
    if (!named && proto::is_utf8(bytes)) return Decoded{.text = std::string(bytes), .encoding = "UTF-8"};
    Decoded decoded = named ? decoded_as(*named, convert(bytes, *named).value(), false) : decode_narrow(bytes);
    const bool is_damaged_wide_text = named && !given && decoded.guess;
    if (is_damaged_wide_text || !proto::is_utf8(decoded.text)) return std::nullopt;  // iconv goes beyond Unicode.
    return decoded;
}

}  // namespace

std::optional<Decoded> decode(std::string_view bytes, const std::optional<std::string>& encoding) {
    auto decoded = to_utf8(bytes, encoding);
    if (!decoded) return std::nullopt;
    std::string& text = decoded->text;
    text.erase(text.find_last_not_of("\x1A\0"sv) + 1);  // Old programs end a file with Ctrl-Z, or pad it with zeros.
    if (text.find('\0') != std::string::npos) return std::nullopt;
    text = with_plain_line_ends(text);
    return decoded;
}

bool is_known_encoding(const std::string& name) {
    return convert("", name).has_value();
}

std::optional<Converted> convert(std::string_view bytes, const std::string& from, const std::string& to) {
    const auto is_in_a_name = [](char c) {
        return record::is_letter(c) || record::is_digit(c) || "-_.:"sv.find(c) != std::string_view::npos;
    };
    if (from.empty() || !std::ranges::all_of(from, is_in_a_name)) return std::nullopt;
    auto* const opened = iconv_open(iconv_name(to).c_str(), iconv_name(from).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) return std::nullopt;
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

    Converted converted;
    std::array<char, 4096> buffer{};
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    for (std::size_t in_left = bytes.size(); in_left > 0;) {
        char* out = buffer.data();
        std::size_t out_left = buffer.size();
        const bool has_stopped = iconv(converter.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
        const bool is_at_bad_byte = has_stopped && errno != E2BIG && in_left > 0;
        converted.text.append(buffer.data(), out);
        if (!is_at_bad_byte) continue;
        converted.text += '?';
        ++converted.bad_bytes;
        ++in;
        --in_left;
    }
    return converted;
}

}  // namespace gomoku::files
