#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/tournament/openers.hpp"
#include "common/tournament/systems.hpp"

// What a Swiss forbids, and what it would rather avoid: the Dutch system's criteria as costs, in its order.

namespace gomoku::tournament {

enum class Float : std::uint8_t { none, up, down };

struct Contender {
    int entrant = 0;
    int score = 0;
    int seed = 0;
    int above = 0;  ///< How many of the same score are seeded higher.
    int below = 0;
    int unplayed_rounds = 0;
    bool may_have_bye = true;
    bool may_be_denied_turn = false;  ///< Even an absolute urge.
    std::array<Float, 2> floats{};    ///< In the last round, and in the one before.
    Turns turns;
    std::vector<bool> has_played;  ///< By the opponent's number.
    std::vector<bool> was_paired;  ///< Likewise, with forfeits.
};

/// Those who are present, by score and then by seeding.
std::vector<Contender> contenders_of(const Table& table, const Presence& is_present);

bool may_meet(const Contender& a, const Contender& b);

/// For the whole field at once, where it settles who leaves their score group. Within one, it leaves the order open.
std::int64_t meeting_cost(const Contender& higher, const Contender& lower);
std::int64_t bye_cost(const Contender& contender);

/// For those who stay in a score group, `count` of them, where these two have those places from 0.
std::int64_t cost_in_group(const Contender& higher, const Contender& lower, int higher_place, int lower_place,
                           int count);

}  // namespace gomoku::tournament
