#pragma once

#include "common/analysis/findings.hpp"
#include "proto/error.hpp"
#include "proto/room_state.hpp"

// Judging and analysing positions, and reviewing games.

namespace gomoku::proto {

/// A position: stones that just lie there, and then moves in turn, of which `side` has the first.
struct Diagram {
    Rule rule = Rule::freestyle;
    int size = default_board_size;
    std::vector<Point> black;
    std::vector<Point> white;
    Color side = Color::black;
    std::vector<Move> moves;

    bool operator==(const Diagram&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("rule", self.rule);
        wire.defaulted("size", self.size);
        wire.check(fits(self.size, self.rule, Opening::free), "size must be from 5 to 26, and 15 in renju",
                   ErrorCode::bad_settings);
        wire.defaulted("black", self.black);
        wire.defaulted("white", self.white);
        wire.defaulted("side", self.side);
        wire.defaulted("moves", self.moves);
    }
};

template <>
struct WireForm<analysis::Win> {
    static void fields(auto& wire, auto& self) {
        wire.required("by", self.by);
        wire.required("line", self.line);
    }
};

template <>
struct WireForm<analysis::Suggestion> {
    static void fields(auto& wire, auto& self) {
        wire.required("chance", self.chance);
        wire.required("line", self.line);
    }
};

template <>
struct WireForm<analysis::Remark> {
    static void fields(auto& wire, auto& self) {
        wire.required("move", self.move);
        wire.required("lapse", self.lapse);
        wire.required("better", self.better);
        wire.optional("missed", self.missed);
        wire.optional("allowed", self.allowed);
    }
};

/// The store keeps reviews in this form too.
template <>
struct WireForm<analysis::Review> {
    static void fields(auto& wire, auto& self) {
        wire.required("chances", self.chances);
        wire.required("remarks", self.remarks);
        wire.required("turning_point", self.turning_point);
    }
};

namespace request {

struct Judge {
    Diagram position;
    Fouls fouls = Fouls::refuse;

    static constexpr std::string_view type = "judge";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.position);
        wire.required("moves", self.position.moves);
        wire.defaulted("fouls", self.fouls);
    }
};

struct Analyse {
    Diagram position;

    static constexpr std::string_view type = "analyse";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.position);
        wire.required("black", self.position.black);
        wire.required("white", self.position.white);
        wire.required("side", self.position.side);
    }
};

/// As Analyse, but later requests do not wait for it, and the next of its kind calls it off.
struct WatchAnalysis {
    Diagram position;
    std::optional<std::int64_t> tag;  ///< It comes back with the analysis.

    static constexpr std::string_view type = "watch_analysis";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.position);
        wire.optional("tag", self.tag);
    }
};

struct UnwatchAnalysis {
    static constexpr std::string_view type = "unwatch_analysis";
};

/// Asks what the built-in opponent would play.
struct AskComputer {
    Diagram position;
    int level = 0;

    static constexpr std::string_view type = "ask_computer";
    static void fields(auto& wire, auto& self) {
        wire.merged(self.position);
        wire.required("level", self.level, must_be::Level{});
    }
};

/// Of a finished game, or of a position's moves.
struct WatchReview {
    std::optional<std::string> game;
    std::optional<Diagram> position;

    static constexpr std::string_view type = "watch_review";
    static void fields(auto& wire, auto& self) {
        wire.optional("game", self.game);
        wire.optional("position", self.position);
        wire.check(self.game.has_value() != self.position.has_value(), "give one of game and position");
    }
};

struct UnwatchReview {
    static constexpr std::string_view type = "unwatch_review";
};

}  // namespace request

struct JudgedPosition {
    Color stone = Color::black;
    std::map<Point, Open<Foul>> forbidden;
    bool may_pass = false;
    std::optional<ResultState> result;

    static constexpr std::string_view type = "position";
    static void fields(auto& wire, auto& self) {
        wire.required("stone", self.stone);
        wire.required("forbidden", self.forbidden);
        wire.optional("pass", self.may_pass);
        wire.required("result", self.result);
    }
};

struct Analysed {
    analysis::Analysis found;
    std::optional<std::int64_t> tag;

    static constexpr std::string_view type = "analysis";
    static void fields(auto& wire, auto& self) {
        wire.required("best", self.found.best);
        wire.required("chance", self.found.chance);
        wire.required("win", self.found.win);
        wire.required("loss", self.found.loss);
        wire.required("moves", self.found.moves);
        wire.optional("engine", self.found.adviser);
        wire.optional("tag", self.tag);
    }
};

struct ComputerMove {
    Move at;

    static constexpr std::string_view type = "computer_move";
    static void fields(auto& wire, auto& self) { wire.required("at", self.at); }
};

struct ReviewProgress {
    std::optional<std::string> game;
    int ahead = 0;  ///< Other reviews that must be done before this one begins.
    int done = 0;
    int total = 0;
    std::optional<analysis::Review> review;  ///< In the last of these.

    static constexpr std::string_view type = "review";
    static void fields(auto& wire, auto& self) {
        wire.required("game", self.game);
        wire.required("ahead", self.ahead);
        wire.required("done", self.done);
        wire.required("total", self.total);
        wire.required("review", self.review);
    }
};

}  // namespace gomoku::proto
