#pragma once

#include "client/desktop/link/tournament_watch.hpp"
#include "client/desktop/tournament/participation.hpp"

namespace gomoku::desktop {

/// Tournaments in plain words, in the user's language.
class TournamentWording {
public:
    static QString system(tournament::System system);
    static QString tiebreak(tournament::Tiebreak tiebreak);

    /// Such as "Round 2 of 5". `rounds` is 0 where their number is not known.
    static QString progress(tournament::Status status, int round, int rounds);

    /// What happens next, and when. Empty if nothing will.
    static QString outlook(const proto::TournamentState& state, WallTime now);

    static QString stage(const proto::TournamentState& state, const Participation& mine, WallTime now);

    /// Empty before the first round, and for those who have not entered.
    static QString place(const proto::TournamentState& state, const Participation& mine);

    static QString obstacle(const TournamentWatch::Obstacle& obstacle);

private:
    /// In the user's time zone, with the date unless that is today's.
    static QString time(WallTime time, WallTime now);
    static QString next_round(const proto::TournamentHeading& heading, WallTime now);
};

}  // namespace gomoku::desktop
