#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::files {

bool is_gzip(std::string_view bytes);

/// Nothing if it is damaged. It stops soon after `most` bytes.
std::optional<std::string> gunzip(std::string_view bytes, std::size_t most);

}  // namespace gomoku::files
