#pragma once

#include <cstdint>
#include <optional>

#include "common/board.hpp"
#include "common/time.hpp"

namespace gomoku {

/// docs/rules.md explains these, and the openings.
enum class Rule : std::uint8_t { freestyle, standard, renju, caro };

enum class Opening : std::uint8_t { free, pro, long_pro, swap, swap2, rif, yamaguchi, soosyrv8, taraguchi10 };

/// What becomes of a forbidden move.
enum class Fouls : std::uint8_t { refuse, lose };

struct TimeControl {
    static constexpr Duration shortest = std::chrono::seconds(1);
    static constexpr Duration longest = std::chrono::days(1);

    Duration initial{};
    Duration increment{};
    std::optional<Duration> per_turn;

    bool operator==(const TimeControl&) const = default;
};

/// What two players agree on before they start.
struct Rules {
    Rule rule = Rule::freestyle;
    int size = default_board_size;
    Opening opening = Opening::free;
    std::optional<TimeControl> clock;
    bool undo = true;
    Fouls fouls = Fouls::refuse;

    bool operator==(const Rules&) const = default;
};

/// All that sets one rule apart from another.
struct RuleTraits {
    bool black_needs_exactly_five = false;
    bool white_needs_exactly_five = false;
    bool five_can_be_shut_in = false;
    bool black_has_fouls = false;
    bool has_passes = false;
};

constexpr RuleTraits traits_of(Rule rule) {
    switch (rule) {
        case Rule::standard: return {.black_needs_exactly_five = true, .white_needs_exactly_five = true};
        case Rule::renju: return {.black_needs_exactly_five = true, .black_has_fouls = true, .has_passes = true};
        case Rule::caro:
            return {.black_needs_exactly_five = true, .white_needs_exactly_five = true, .five_can_be_shut_in = true};
        case Rule::freestyle: break;
    }
    return {};
}

bool fits(Opening opening, Rule rule);
bool fits(int size, Rule rule, Opening opening);

/// Whatever takes Rules has this as its precondition.
inline bool is_playable(const Rules& rules) {
    return fits(rules.opening, rules.rule) && fits(rules.size, rules.rule, rules.opening);
}

}  // namespace gomoku
