#pragma once

#include <span>

#include "common/time.hpp"

// Mark Glickman's Glicko-2, and how this game applies it.

namespace gomoku::rating {

/// The defaults are a newcomer's. The deviation and the volatility must be positive.
struct Rating {
    double value = 1500;
    double deviation = 350;
    double volatility = 0.06;

    bool operator==(const Rating&) const = default;
};

struct Encounter {
    Rating opponent;   ///< As it was before the period.
    double score = 0;  ///< 1 for a win, 0.5 for a draw, 0 for a loss.
};

/// The system itself, with no bounds. `tau` restrains changes of the volatility. `periods` is the time by which the
/// deviation grows first: 1 in Glickman's paper, and 0 where idle time is counted apart.
Rating after_period(Rating mine, std::span<const Encounter> encounters, double tau, double periods);

inline constexpr double min_deviation = 45;
inline constexpr double max_deviation = 350;
inline constexpr double provisional_deviation = 110;
inline constexpr double max_volatility = 0.1;

/// Each game is a period that takes no time. Both ratings are those from before it.
Rating after_game(Rating mine, Rating opponent, double score);

/// The deviation grows with the time since the last game: from 60 to 110 in a year. A negative time counts as none.
Rating after_idling(Rating mine, Duration idle);

inline bool is_provisional(Rating rating) {
    return rating.deviation >= provisional_deviation;
}

}  // namespace gomoku::rating
