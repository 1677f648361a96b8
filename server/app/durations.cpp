#include "server/app/durations.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/numbers.hpp"

namespace gomoku::server {
namespace {

constexpr Duration max_duration = std::chrono::days(3650);

constexpr std::array<std::pair<char, Duration>, 4> time_units{{{'d', std::chrono::days(1)},
                                                               {'h', std::chrono::hours(1)},
                                                               {'m', std::chrono::minutes(1)},
                                                               {'s', std::chrono::seconds(1)}}};

}  // namespace

std::optional<Duration> parse_duration(std::string_view text) {
    for (const auto& [letter, unit] : time_units) {
        if (!text.ends_with(letter)) continue;
        const auto count = parse_number<std::uint32_t>(text.substr(0, text.size() - 1));
        if (count && *count > 0 && unit * *count <= max_duration) return unit * *count;
    }
    return std::nullopt;
}

std::string format_duration(Duration time) {
    const auto& [letter, unit] =
        *std::ranges::find_if(time_units, [&](const auto& each) { return time % each.second == Duration::zero(); });
    return std::to_string(time / unit) + letter;
}

}  // namespace gomoku::server
