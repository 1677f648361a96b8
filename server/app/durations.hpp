#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/time.hpp"

// Lengths of time as the host types them: a whole number with s, m, h or d.

namespace gomoku::server {

inline constexpr const char* duration_form = "a time such as 30s, 10m, 12h or 7d, of at most 3650d";

std::optional<Duration> parse_duration(std::string_view text);

/// Precondition: whole seconds.
std::string format_duration(Duration time);

}  // namespace gomoku::server
