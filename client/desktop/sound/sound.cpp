#include "client/desktop/sound/sound.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gomoku::desktop {
namespace {

/// A sine that is struck, and dies away. The page's sounds.js has the same notes.
struct Note {
    double hertz;
    double start;  ///< In seconds, as is the decay to 1/e.
    double decay;
    double volume;
};

std::vector<Note> notes_of(Sound sound) {
    switch (sound) {
        case Sound::stone: return {{420, 0, 0.018, 0.35}, {1150, 0, 0.010, 0.3}, {2700, 0, 0.005, 0.2}};
        case Sound::offer: return {{659, 0, 0.09, 0.2}, {880, 0.12, 0.12, 0.2}};
        case Sound::low_time: return {{988, 0, 0.05, 0.2}, {988, 0.18, 0.05, 0.2}};
        case Sound::end: break;
    }
    return {{523, 0, 0.15, 0.18}, {659, 0.13, 0.15, 0.18}, {784, 0.26, 0.25, 0.18}};
}

}  // namespace

std::optional<Sound> sound_of(const proto::RoomState& before, const proto::RoomState& after) {
    if (after.result && !before.result) return Sound::end;
    if (after.moves.size() > before.moves.size()) return Sound::stone;
    const bool is_decision = before.turn && before.turn->action != TurnAction::move && after.turn != before.turn;
    const bool has_begun = after.status == Status::playing && before.status != Status::playing;
    if (has_begun || is_decision || (before.paused && !after.paused) || (after.offer && after.offer != before.offer))
        return Sound::offer;
    return std::nullopt;
}

std::optional<Sound> sound_of_entering(const proto::Snapshot& room) {
    const bool is_fresh = room.state.status == Status::playing && room.state.moves.empty();
    const bool was_summoned = room.state.tournament.has_value();  // That has had its own sound.
    return is_fresh && room.you && !room.state.code.empty() && !was_summoned ? std::optional(Sound::offer)
                                                                             : std::nullopt;
}

std::vector<std::int16_t> synthesise(Sound sound) {
    constexpr double decays_until_silent = 7;
    constexpr double attack = 0.001;
    std::vector<std::int16_t> samples;
    for (const Note& note : notes_of(sound)) {
        const auto first = static_cast<std::size_t>(note.start * samples_per_second);
        const auto length = static_cast<std::size_t>(note.decay * decays_until_silent * samples_per_second);
        samples.resize(std::max(samples.size(), first + length));
        for (std::size_t index = 0; index < length; ++index) {
            const double time = static_cast<double>(index) / samples_per_second;
            const double level = note.volume * std::min(time / attack, 1.0) * std::exp(-time / note.decay);
            const double wave = std::sin(2 * std::numbers::pi * note.hertz * time);
            samples[first + index] = static_cast<std::int16_t>(samples[first + index] + level * wave * INT16_MAX);
        }
    }
    return samples;
}

}  // namespace gomoku::desktop
