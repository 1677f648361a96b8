#pragma once

#include "proto/tournament.hpp"

// A player's part in a tournament, read off its state. The pointers lead into that state.

namespace gomoku::desktop {

enum class Stage : std::uint8_t {
    onlooker,  ///< Has not entered, and cannot.
    may_enter,
    applicant,
    barred,
    withdrawn,
    awaits_check_in,
    must_check_in,
    playing,
    has_bye,
    knocked_out,
    waiting,
    done,
};

struct Participation {
    Stage stage = Stage::onlooker;
    const proto::Entrant* entrant = nullptr;
    const proto::Place* place = nullptr;      ///< Only if it is among the state's standings.
    const proto::PairedGame* game = nullptr;  ///< Only while it is under way.
};

Participation participation_of(const proto::TournamentState& state, const std::string& player, WallTime now);

/// Null for a number that the state does not have.
const proto::Entrant* entrant_numbered(const proto::TournamentState& state, int number);

/// In the last round. Null if there is none.
const proto::PairedGame* latest_game_of(const proto::TournamentState& state, int entrant);
bool has_bye(const proto::TournamentState& state, int entrant);

/// Nothing while the game has no result, and otherwise 1, ½ or 0, whatever the system makes of that.
std::optional<double> score_in(const proto::PairedGame& game, int entrant);

}  // namespace gomoku::desktop
