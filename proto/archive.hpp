#pragma once

#include "common/record/record.hpp"
#include "proto/room_state.hpp"
#include "proto/wire.hpp"

// Finished games, as /api/games gives them.

namespace gomoku::proto {

struct Participant {
    std::string id;  ///< Empty in a game that was not played on a server.
    std::string name;
    Open<PlayerKind> kind = PlayerKind::human;
    std::optional<int> level;  ///< A computer's.

    bool operator==(const Participant&) const = default;
};

struct OpeningTurn {
    Color by = Color::black;  ///< The colour that its player held at the end of the game.
    Deed deed;

    bool operator==(const OpeningTurn&) const = default;
};

/// A game from the archive has every field. One from a file may lack the id, the times and the result.
struct ArchivedGame {
    std::string id;
    Settings settings;
    bool locked = false;
    std::optional<WallTime> began;
    std::optional<WallTime> ended;
    Participant black;
    Participant white;
    std::vector<OpeningTurn> opening;
    std::vector<Move> moves;
    std::vector<Duration> move_times;
    std::optional<ResultState> result;

    bool operator==(const ArchivedGame&) const = default;
};

/// Newest first.
struct GamePage {
    std::vector<ArchivedGame> games;
    std::optional<std::string> next;  ///< The cursor of the following page.

    bool operator==(const GamePage&) const = default;
};

/// Nothing if its settings or result have a word that this version does not know.
std::optional<record::Record> to_record(const ArchivedGame& game);

/// Says who took each turn. One that the opening does not allow is left out, with all after it.
std::vector<OpeningTurn> credit_turns(const Rules& rules, const std::vector<Deed>& deeds);

ArchivedGame from_record(const record::Record& record);

}  // namespace gomoku::proto
