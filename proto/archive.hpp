#pragma once

#include "common/record/record.hpp"
#include "proto/action_forms.hpp"
#include "proto/room_state.hpp"
#include "proto/wire.hpp"

// Finished games, as /api/games gives them.

namespace gomoku::proto {

struct Participant {
    std::string id;  ///< Empty in a game that was not played on a server.
    std::string name;
    Open<PlayerKind> kind = PlayerKind::human;
    std::optional<int> level;  ///< A computer's.
    bool has_account = false;
    std::optional<int> rating;  ///< Before the game, if it was rated.
    std::optional<std::int64_t> rating_change;

    bool operator==(const Participant&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.optional("id", self.id);
        wire.required("name", self.name);
        wire.required("kind", self.kind);
        wire.optional("level", self.level);
        wire.optional("account", self.has_account);
        wire.optional("rating", self.rating);
        wire.optional("rating_change", self.rating_change);
    }
};

struct OpeningTurn {
    Color by = Color::black;  ///< The colour that its player held at the end of the game.
    Deed deed;

    bool operator==(const OpeningTurn&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.typed(self.deed, "opening must be a list of turns");
        wire.required("by", self.by);
    }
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
    Timing timing;

    /// Whether the lists of `timing` have the lengths that the turns ask for.
    bool timing_fits() const;

    bool operator==(const ArchivedGame&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.optional("id", self.id);
        wire.required("settings", self.settings);
        wire.required("locked", self.locked);
        wire.required("began_ms", self.began);
        wire.required("ended_ms", self.ended);
        wire.required("black", self.black);
        wire.required("white", self.white);
        wire.required("opening", self.opening);
        wire.required("moves", self.moves);
        wire.required("move_ms", self.move_times);
        wire.required("result", self.result);
        wire.check(self.move_times.empty() || self.move_times.size() == self.moves.size(),
                   "move_ms must be empty or as long as moves");
        wire.optional("decision_ms", self.timing.decisions);
        wire.optional("left_ms", self.timing.left);
        wire.optional("left_at_end_ms", self.timing.left_at_end);
        wire.check(self.timing_fits(), "decision_ms, left_ms and left_at_end_ms must fit the turns");
    }
};

/// Newest first.
struct GamePage {
    std::vector<ArchivedGame> games;
    std::optional<std::string> next;  ///< The cursor of the following page.

    bool operator==(const GamePage&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("games", self.games);
        wire.required("next", self.next);
    }
};

/// Nothing if its settings or result have a word that this version does not know.
std::optional<record::Record> to_record(const ArchivedGame& game);

/// The same, for a format that has only names: the computer's then says its level.
std::optional<record::Record> to_record_with_levels(const ArchivedGame& game);
std::string name_with_level(const Participant& player);

/// Says who took each turn. One that the opening does not allow is left out, with all after it.
std::vector<OpeningTurn> credit_turns(const Rules& rules, const std::vector<Deed>& deeds);

/// What `black` and `white` had left once that many moves were made. Empty if that is not known.
std::vector<Duration> times_left_after(const ArchivedGame& game, std::size_t moves);

ArchivedGame from_record(const record::Record& record);

}  // namespace gomoku::proto
