#pragma once

#include "proto/tournament.hpp"

namespace gomoku::proto {

struct TournamentCreated {
    TournamentState tournament;

    static constexpr std::string_view type = "tournament";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct TournamentImported {
    std::string tournament;
    std::vector<std::string> warnings;

    static constexpr std::string_view type = "tournament_imported";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("warnings", self.warnings);
    }
};

struct TournamentDeleted {
    std::string tournament;

    static constexpr std::string_view type = "tournament_deleted";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct RoundPreview {
    std::string tournament;
    int round = 0;
    Pairing pairing;

    static constexpr std::string_view type = "round_preview";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.merged(self.pairing);
    }
};

/// What the end of a game changes. For anything else, `layout` says when to fetch the state again.
struct TournamentUpdate {
    static constexpr std::size_t most_places = 100;

    std::string tournament;
    std::int64_t revision = 0;
    std::int64_t layout = 0;
    tournament::Status status = tournament::Status::open;
    int round = 0;
    std::optional<WallTime> next_round;
    std::vector<std::optional<tournament::Outcome>> results;  ///< Of the last round; none in an arena.
    std::vector<Place> standings;

    static constexpr std::string_view type = "tournament_update";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("revision", self.revision);
        wire.required("layout", self.layout);
        wire.required("status", self.status);
        wire.required("round", self.round);
        wire.required("next_round_ms", self.next_round);
        wire.required("results", self.results);
        wire.required("standings", self.standings);
    }
};

/// The opener has the first seat.
struct WallBoard {
    int board = 0;
    std::string room;
    PerSeat<bool> online;
    Seat black = Seat::first;
    std::vector<Move> moves;
    bool paused = false;
    std::optional<ClockFace> clock;
    std::optional<ResultState> result;

    static void fields(auto& wire, auto& self) {
        wire.required("board", self.board);
        wire.required("room", self.room);
        wire.required("online", self.online);
        wire.required("black", self.black);
        wire.required("moves", self.moves);
        wire.required("paused", self.paused);
        wire.required("clock", self.clock);
        wire.required("result", self.result);
    }
};

struct TournamentBoards {
    static constexpr std::size_t most_games = 24;

    std::string tournament;
    int round = 0;
    int total = 0;
    std::vector<WallBoard> games;

    static constexpr std::string_view type = "tournament_boards";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.required("total", self.total);
        wire.required("games", self.games);
    }
};

/// The receiver has a seat in this room, and its game is under way.
struct Paired {
    std::string tournament;
    int round = 0;
    std::string room;

    static constexpr std::string_view type = "paired";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.required("room", self.room);
    }
};

struct TournamentNotice {
    std::string tournament;
    std::string name;
    std::string text;

    static constexpr std::string_view type = "tournament_notice";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("name", self.name);
        wire.required("text", self.text);
    }
};

struct ArbiterCalled {
    std::string tournament;
    std::string name;
    std::string entrant;  ///< The caller's name.
    std::optional<std::string> room;

    static constexpr std::string_view type = "arbiter_called";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("name", self.name);
        wire.required("entrant", self.entrant);
        wire.required("room", self.room);
    }
};

}  // namespace gomoku::proto
