#include "server/app/config_file.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <regex>
#include <stdexcept>

#include "proto/text.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t max_file_bytes = std::size_t{64} * 1024;
constexpr std::size_t max_line_length = 2048;

std::string read_text(const std::string& path) {
    std::ifstream file(path, std::ios::binary);
    if (!file || std::filesystem::is_directory(path)) throw std::runtime_error("cannot read the config file " + path);
    std::string text(max_file_bytes + 1, '\0');
    text.resize(file.read(text.data(), std::ssize(text)).gcount());
    if (text.size() > max_file_bytes) throw std::runtime_error(path + ": larger than 64 KiB");
    if (text.find('\0') != std::string::npos) throw std::runtime_error(path + ": not UTF-8 text; save it as UTF-8");

    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    return text;
}

/// Removes and gives the first line, however it ends.
std::string take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    if (!text.empty()) text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
    return std::string(line);
}

/// Word processors and input methods put in quotes and spaces that look like the plain ones.
bool has_lookalike(const std::string& text) {
    constexpr std::array lookalikes{"\u00A0", "\u3000", "\u200B", "\u201C", "\u201D", "\u2018", "\u2019"};
    return std::ranges::any_of(lookalikes, [&](const char* each) { return text.find(each) != std::string::npos; });
}

/// Whatever could be meant in two ways is refused: a misread access code would lock players out, or let all in.
void read_value(const std::string& text, ConfigLine& line) {
    static const std::regex quoted(R"re((?:"([^"]*)"|'([^']*)')\s*(?:#.*)?)re");
    static const std::regex list(R"re(\[([^#]*)\]\s*(?:#.*)?)re");
    static const std::regex bare(R"re(([^\s#;"',]*(?:,\s*[^\s#;"',]+)*)(?:\s+#.*|\s*))re");
    std::smatch parts;
    if (std::regex_match(text, parts, quoted)) {
        line.value = parts.str(1) + parts.str(2);
    } else if (std::regex_match(text, parts, list)) {
        line.value = parts.str(1);
        line.is_list = true;
        std::erase_if(line.value, [](char letter) { return letter == '"' || letter == '\''; });
    } else if (!std::regex_match(text, parts, bare)) {
        throw std::runtime_error(line.place + ": put a value that holds spaces, #, ; or quotes into \"quotes\"");
    } else if (has_lookalike(parts.str(1))) {
        throw std::runtime_error(line.place +
                                 ": the value holds a curly quote or an unusual space; use plain \"quotes\"");
    } else {
        line.value = parts.str(1);
    }
}

}  // namespace

std::vector<ConfigLine> read_config_file(const std::string& path) {
    static const std::regex no_setting(R"(\s*(?:#.*)?)");
    static const std::regex setting(R"(\s*([\w-]+)\s*=\s*(.*))");
    const std::string whole = read_text(path);
    std::string_view text = whole;

    std::vector<ConfigLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string line = take_line(text);
        const std::string place = path + ", line " + std::to_string(number);
        if (line.size() > max_line_length) throw std::runtime_error(place + ": longer than 2048 bytes");
        if (!proto::is_utf8(line)) throw std::runtime_error(place + ": not UTF-8 text; save the file as UTF-8");
        if (std::regex_match(line, no_setting)) continue;

        std::smatch parts;
        if (!std::regex_match(line, parts, setting)) throw std::runtime_error(place + ": not like key = value");
        std::string key = parts.str(1);
        for (char& letter : key) letter = letter == '_' ? '-' : static_cast<char>(std::tolower(letter));
        if (std::ranges::count(lines, key, &ConfigLine::key) > 0)
            throw std::runtime_error(place + ": this key was set above");
        read_value(parts.str(2), lines.emplace_back(ConfigLine{.place = place, .key = std::move(key)}));
    }
    return lines;
}

}  // namespace gomoku::server
