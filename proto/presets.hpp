#pragma once

#include <array>

#include "proto/room_state.hpp"

namespace gomoku::proto {

/// The games that clients offer by name. A quick match pairs equal settings only, so the page's are the same.
enum class Preset : std::uint8_t { casual, gomoku_tournament, renju_tournament, caro };

inline constexpr std::array all_presets{Preset::casual, Preset::gomoku_tournament, Preset::renju_tournament,
                                        Preset::caro};

inline Settings settings_of(Preset preset) {
    const TimeControl clock{.initial = std::chrono::minutes(10), .increment = std::chrono::seconds(5)};
    switch (preset) {
        case Preset::gomoku_tournament:
            return {.rule = Rule::standard, .opening = Opening::swap2, .clock = clock, .undo = false};
        case Preset::renju_tournament:
            return {.rule = Rule::renju,
                    .opening = Opening::taraguchi10,
                    .clock = clock,
                    .undo = false,
                    .fouls = Fouls::lose};
        case Preset::caro: return {.rule = Rule::caro};
        case Preset::casual: break;
    }
    return {};
}

}  // namespace gomoku::proto
