#pragma once

#include <string>
#include <vector>

namespace gomoku::server {

struct ConfigLine {
    std::string place;  ///< The file and the line's number, for errors.
    std::string key;    ///< In lower case, with dashes for underscores.
    std::string value;  ///< A list's items are joined by commas.
    bool is_list = false;
};

/// Reads lines of the form `key = value`, `key = "any text"` or `key = ["a", "b"]`, with comments after #.
/// CLI11's own reader is not used, because it would silently cut an access code at a #, a comma or a space.
/// Throws std::runtime_error with a one-line reason, which quotes no value.
std::vector<ConfigLine> read_config_file(const std::string& path);

}  // namespace gomoku::server
