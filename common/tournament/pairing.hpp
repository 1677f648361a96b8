#pragma once

#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include "common/tournament/table.hpp"

// Who plays whom next. The same table always gives the same answer, and the caller adds it to the table.

namespace gomoku::tournament {

struct Refusal {
    enum Cause : std::uint8_t {
        result_missing,
        finished,  ///< No round is left to pair.
        too_few_entrants,
        no_legal_pairing,
        unknown_entrant,
        entrant_twice,
        entrant_withdrawn,
    };

    Cause cause = Cause::no_legal_pairing;
    int entrant = 0;  ///< Whom the last three are about.

    bool operator==(const Refusal&) const = default;
};

/// The system's pairing of all who have neither withdrawn nor requested a bye. A large Swiss takes seconds.
///
/// In a Swiss, those who have withdrawn get a zero bye. In a round robin or a knockout, their games and those of anyone
/// with a requested bye come back forfeited, so the round may be complete at once. For an arena, this gives the first
/// games of its only round, which may be none.
std::variant<Round, Refusal> pair_next_round(const Table& table, const std::vector<Bye>& requested);

/// Exactly these games, each as opener and other, and these byes, whatever the system would say to them. Anyone else
/// has a zero bye. In a knockout, the winners of neighbouring boards meet next, and a zero bye puts one out. An
/// arena has no byes.
std::variant<Round, Refusal> arrange_round(const Table& table, const std::vector<std::pair<int, int>>& pairs,
                                           const std::vector<Bye>& byes);

/// The games to append to a knockout's last round: one for each tie whose games are all drawn, opened by whoever did
/// not open the last. One against somebody who has withdrawn comes back forfeited. Empty in other systems.
std::vector<Board> deciders_due(const Table& table);

/// The games to append to an arena's round. `waiting` has those who have waited longest first, and they are the last to
/// be left over. Anyone in it who has withdrawn or has a game without a result is passed over. Nobody meets
/// their last opponent, unless only two are active: waiting or playing.
/// Precondition: it names entrants that exist.
std::vector<Board> pair_arena(const Table& table, const std::vector<int>& waiting);

}  // namespace gomoku::tournament

namespace gomoku {

template <>
inline constexpr auto names<tournament::Refusal::Cause> = std::to_array<Name<tournament::Refusal::Cause>>({
    {tournament::Refusal::Cause::result_missing, "result_missing"},
    {tournament::Refusal::Cause::finished, "finished"},
    {tournament::Refusal::Cause::too_few_entrants, "too_few_entrants"},
    {tournament::Refusal::Cause::no_legal_pairing, "no_legal_pairing"},
    {tournament::Refusal::Cause::unknown_entrant, "unknown_entrant"},
    {tournament::Refusal::Cause::entrant_twice, "entrant_twice"},
    {tournament::Refusal::Cause::entrant_withdrawn, "entrant_withdrawn"},
});

}  // namespace gomoku
