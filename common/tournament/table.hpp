#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/names.hpp"

// All that is stored of a tournament's play. Standings and the next pairing follow from it.

namespace gomoku::tournament {

enum class System : std::uint8_t { swiss, round_robin, knockout, arena };

/// From the side of whoever opened, whichever colour they ended with.
enum class Outcome : std::uint8_t { opener_wins, other_wins, draw, opener_by_forfeit, other_by_forfeit, both_forfeit };

/// `pairing` is for the odd one out. It and `full` are worth a win, and `half` a draw.
enum class ByeKind : std::uint8_t { pairing, full, half, zero };

enum class Tiebreak : std::uint8_t {
    buchholz,
    buchholz_cut1,
    buchholz_median,
    buchholz_cuts,  ///< Without the lowest, then without the two lowest, and so on. The first of those is shown.
    sonneborn_berger,
    wins,
    progressive,
    mutual,  ///< Points from the games among those still tied, if all of them have met, and otherwise 0.
};

enum class Status : std::uint8_t { open, running, finished };

inline constexpr int most_entrants = 2000;
inline constexpr int most_round_robin_entrants = 64;
inline constexpr int most_rounds = 30;  ///< Of a Swiss.

/// Its number is its index + 1.
struct Entrant {
    std::string name;
    std::optional<int> rating;  ///< For seeding. A round robin or a knockout needs it unchanged once it has begun.
    bool withdrawn = false;

    bool operator==(const Entrant&) const = default;
};

/// Its number is its index + 1.
struct Board {
    int opener = 0;
    int other = 0;
    std::optional<Outcome> result;
    bool is_decider = false;  ///< In a knockout, it follows a drawn game of the same two in the same round.

    bool operator==(const Board&) const = default;
};

struct Bye {
    int entrant = 0;
    ByeKind kind = ByeKind::zero;

    bool operator==(const Bye&) const = default;
};

/// Whoever is in neither list, such as a late entrant, counts as having a zero bye.
struct Round {
    std::vector<Board> boards;
    std::vector<Bye> byes;

    bool operator==(const Round&) const = default;
};

/// Precondition of all that takes one: its boards and byes name entrants that exist.
///
/// Any result may be corrected at any time. That changes standings and pairings to come, never a round that is paired.
struct Table {
    System system = System::swiss;
    int planned_rounds = 0;  ///< Of a Swiss.
    bool is_double = false;  ///< Of a round robin.
    bool is_closed =
        false;  ///< Ended by the arbiter or, an arena, by time. It is finished even if results are missing.
    std::vector<Tiebreak> tiebreaks;
    std::vector<Entrant> entrants;
    std::vector<Round> rounds;  ///< An arena has one, which grows.

    bool operator==(const Table&) const = default;
};

Status status(const Table& table);

/// 0 if unknown, as in an arena. That of a round robin or a knockout follows from who takes part.
int total_rounds(const Table& table);

/// Whether each board has its result, needless deciders aside. A round does not know that a draw is not enough in a
/// knockout, so ask the table whether play can go on.
bool is_complete(const Round& round);

/// Whether every round is complete, and no tie of a knockout's last round is undecided.
bool is_complete(const Table& table);

/// The numbers of the deciders whose tie an earlier game has decided, as happens when a draw is corrected. They keep
/// their boards, count for nothing and need no result, so any that is being played can be ended.
std::vector<int> needless_deciders(const Round& round);

/// Whether one more may enter: there is room, it is not finished, and a round robin or a knockout has not begun.
bool takes_entries(const Table& table);

/// The numbers of all entrants, by rating and then by number. Those without a rating come last.
std::vector<int> seeding(const Table& table);

/// Who takes part in a round robin or a knockout, in seeding order: those who are in its first round or, until then,
/// have not withdrawn.
std::vector<int> starters(const Table& table);

std::vector<Tiebreak> default_tiebreaks(System system);

}  // namespace gomoku::tournament

namespace gomoku {

template <>
inline constexpr auto names<tournament::System> = std::to_array<Name<tournament::System>>({
    {tournament::System::swiss, "swiss"},
    {tournament::System::round_robin, "round_robin"},
    {tournament::System::knockout, "knockout"},
    {tournament::System::arena, "arena"},
});

template <>
inline constexpr auto names<tournament::Outcome> = std::to_array<Name<tournament::Outcome>>({
    {tournament::Outcome::opener_wins, "1-0"},
    {tournament::Outcome::other_wins, "0-1"},
    {tournament::Outcome::draw, "draw"},
    {tournament::Outcome::opener_by_forfeit, "+-"},
    {tournament::Outcome::other_by_forfeit, "-+"},
    {tournament::Outcome::both_forfeit, "--"},
});

template <>
inline constexpr auto names<tournament::ByeKind> = std::to_array<Name<tournament::ByeKind>>({
    {tournament::ByeKind::pairing, "pairing"},
    {tournament::ByeKind::full, "full"},
    {tournament::ByeKind::half, "half"},
    {tournament::ByeKind::zero, "zero"},
});

template <>
inline constexpr auto names<tournament::Tiebreak> = std::to_array<Name<tournament::Tiebreak>>({
    {tournament::Tiebreak::buchholz, "buchholz"},
    {tournament::Tiebreak::buchholz_cut1, "buchholz_cut1"},
    {tournament::Tiebreak::buchholz_median, "buchholz_median"},
    {tournament::Tiebreak::buchholz_cuts, "buchholz_cuts"},
    {tournament::Tiebreak::sonneborn_berger, "sonneborn_berger"},
    {tournament::Tiebreak::wins, "wins"},
    {tournament::Tiebreak::progressive, "progressive"},
    {tournament::Tiebreak::mutual, "mutual"},
});

template <>
inline constexpr auto names<tournament::Status> = std::to_array<Name<tournament::Status>>({
    {tournament::Status::open, "open"},
    {tournament::Status::running, "running"},
    {tournament::Status::finished, "finished"},
});

}  // namespace gomoku
