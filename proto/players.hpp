#pragma once

#include <map>

#include "proto/accounts.hpp"
#include "proto/moderation.hpp"
#include "proto/puzzles.hpp"
#include "proto/studies.hpp"

// The bodies of /api/players, /api/leaderboard and /api/me.

namespace gomoku::proto {

struct RatingInfo {
    double rating = 0;
    double deviation = 0;
    int games = 0;
    bool is_provisional = false;

    static void fields(auto& wire, auto& self) {
        wire.required("rating", self.rating);
        wire.required("deviation", self.deviation);
        wire.required("games", self.games);
        wire.required("provisional", self.is_provisional);
    }
};

struct RatingPoint {
    WallTime time;
    int rating = 0;

    static void fields(auto& wire, auto& self) {
        wire.required("time_ms", self.time);
        wire.required("rating", self.rating);
    }
};

struct Tally {
    int won = 0;
    int drawn = 0;
    int lost = 0;

    static void fields(auto& wire, auto& self) {
        wire.required("won", self.won);
        wire.required("drawn", self.drawn);
        wire.required("lost", self.lost);
    }
};

struct TallyByColor {
    Tally black;
    Tally white;

    static void fields(auto& wire, auto& self) {
        wire.required("black", self.black);
        wire.required("white", self.white);
    }
};

struct PlayerProfile {
    Person person;
    Open<AccountRole> role;
    bool teaches = false;
    std::optional<std::string> owner;  ///< The name of whoever runs this engine.
    WallTime since;
    bool online = false;
    std::optional<std::string> room;  ///< Of a game under way that the asker may watch.
    std::map<Rule, RatingInfo> ratings;
    std::map<Rule, std::vector<RatingPoint>> history;  ///< Oldest first.
    std::map<Rule, TallyByColor> results;
    std::optional<Tally> score;  ///< The asker's, against this player.
    bool is_blocked = false;     ///< By the asker.
    std::optional<PuzzleRating> puzzles;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.person);
        wire.required("role", self.role);
        wire.required("teaches", self.teaches);
        wire.required("owner", self.owner);
        wire.required("since_ms", self.since);
        wire.required("online", self.online);
        wire.required("room", self.room);
        wire.required("ratings", self.ratings);
        wire.required("history", self.history);
        wire.required("results", self.results);
        wire.required("score", self.score);
        wire.required("blocked", self.is_blocked);
        wire.optional("puzzles", self.puzzles);
    }
};

struct FoundPlayer {
    Person person;
    bool online = false;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.person);
        wire.required("online", self.online);
    }
};

struct FoundPlayers {
    std::vector<FoundPlayer> players;

    static void fields(auto& wire, auto& self) { wire.required("players", self.players); }
};

struct Leader {
    FoundPlayer player;
    RatingInfo rating;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.player);
        wire.merged(self.rating);
    }
};

struct Leaderboard {
    std::vector<Leader> players;

    static void fields(auto& wire, auto& self) { wire.required("players", self.players); }
};

struct TriedPuzzle {
    std::string puzzle;
    bool was_solved = false;

    static void fields(auto& wire, auto& self) {
        wire.required("puzzle", self.puzzle);
        wire.required("was_solved", self.was_solved);
    }
};

struct DoneHomework {
    std::string study;
    std::vector<TaskResult> results;

    static void fields(auto& wire, auto& self) {
        wire.required("study", self.study);
        wire.required("results", self.results);
    }
};

struct PersonalData {
    AccountInfo account;
    PlayerProfile profile;
    AccountDetails details;
    std::vector<FiledReport> reports;  ///< Those that I made.
    std::vector<LogEntry> log;         ///< What was done to me.
    std::vector<StudyOpened> studies;
    std::vector<TriedPuzzle> puzzles;
    std::vector<DoneHomework> homework;

    static void fields(auto& wire, auto& self) {
        wire.required("account", self.account);
        wire.required("profile", self.profile);
        wire.merged(self.details);
        wire.required("reports", self.reports);
        wire.required("log", self.log);
        wire.required("studies", self.studies);
        wire.required("puzzles", self.puzzles);
        wire.required("homework", self.homework);
    }
};

}  // namespace gomoku::proto
