#pragma once

#include <optional>
#include <vector>

#include "proto/message.hpp"

namespace gomoku::desktop {

enum class Sound : std::uint8_t { stone, offer, low_time, end };

inline constexpr int samples_per_second = 44'100;

/// What a change of the room sounds like, if anything.
std::optional<Sound> sound_of(const proto::RoomState& before, const proto::RoomState& after);

/// A quick match may come long after it was asked for, so sitting down to a fresh game sounds.
std::optional<Sound> sound_of_entering(const proto::Snapshot& room);

/// One channel of signed 16-bit samples.
std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace gomoku::desktop
