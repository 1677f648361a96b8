#include "common/rating/glicko.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gomoku::rating {
namespace {

constexpr double scale = 173.7178;  ///< Rating points for one unit of the system's own.
constexpr double game_tau = 0.75;
constexpr double periods_per_day = 0.21436;
constexpr int max_iterations = 1000;

double squared(double number) {
    return number * number;
}

/// What a period's games say, in the system's own units.
struct Evidence {
    double information = 0;  ///< The paper's 1/v.
    double surprise = 0;     ///< The weighted sum of the scores above their expectations.
};

Evidence evidence_of(Rating mine, std::span<const Encounter> encounters) {
    Evidence evidence;
    for (const auto& [opponent, score] : encounters) {
        const double weight = 1 / std::sqrt(1 + 3 * squared(opponent.deviation / scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (mine.value - opponent.value) / scale));
        evidence.information += squared(weight) * expected * (1 - expected);
        evidence.surprise += weight * (score - expected);
    }
    return evidence;
}

/// Step 5 of the paper: finds the logarithm of the new volatility's square by the Illinois method.
double next_volatility(Rating mine, Evidence evidence, double tau) {
    const double spread = squared(mine.deviation / scale) + 1 / evidence.information;
    const double excess = squared(evidence.surprise / evidence.information) - spread;
    const double start = std::log(squared(mine.volatility));
    const auto f = [&](double x) {
        const double power = std::exp(x);
        return power * (excess - power) / (2 * squared(spread + power)) - (x - start) / squared(tau);
    };

    double a = start;
    double b = excess > 0 ? std::log(excess) : start - tau;
    for (int step = 0; excess <= 0 && f(b) < 0 && step < max_iterations; ++step) b -= tau;
    double f_a = f(a);
    double f_b = f(b);
    for (int step = 0; std::abs(b - a) > 1e-6 && step < max_iterations; ++step) {
        const double c = a + (a - b) * f_a / (f_b - f_a);
        const double f_c = f(c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return std::exp(a / 2);
}

Rating within_bounds(Rating rating) {
    rating.deviation = std::clamp(rating.deviation, min_deviation, max_deviation);
    rating.volatility = std::min(rating.volatility, max_volatility);
    return rating;
}

}  // namespace

Rating after_period(Rating mine, std::span<const Encounter> encounters, double tau, double periods) {
    const Evidence evidence = evidence_of(mine, encounters);
    // There is no information without games, or across a gap so wide that the expectation rounds to certainty.
    const double volatility = evidence.information > 1e-15 ? next_volatility(mine, evidence, tau) : mine.volatility;
    const double grown = squared(mine.deviation / scale) + periods * squared(volatility);
    const double variance = 1 / (1 / grown + evidence.information);
    return {mine.value + scale * variance * evidence.surprise, scale * std::sqrt(variance), volatility};
}

Rating after_game(Rating mine, Rating opponent, double score) {
    const Encounter game{opponent, score};
    return within_bounds(after_period(mine, {&game, 1}, game_tau, 0));
}

Rating after_idling(Rating mine, Duration idle) {
    if (idle <= Duration::zero()) return mine;
    const double days = std::chrono::duration<double, std::chrono::days::period>(idle).count();
    return within_bounds(after_period(mine, {}, game_tau, periods_per_day * days));
}

}  // namespace gomoku::rating
