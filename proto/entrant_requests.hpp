#pragma once

#include "proto/tournament.hpp"

// The requests of those who enter a tournament, or watch one.

namespace gomoku::proto::request {

/// Also checks in, and ends a withdrawal.
struct EnterTournament {
    std::string tournament;

    static constexpr std::string_view type = "enter_tournament";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct LeaveTournament {
    std::string tournament;

    static constexpr std::string_view type = "leave_tournament";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct RequestBye {
    std::string tournament;
    int round = 0;
    bool cancel = false;

    static constexpr std::string_view type = "request_bye";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.optional("cancel", self.cancel);
    }
};

struct CallArbiter {
    std::string tournament;

    static constexpr std::string_view type = "call_arbiter";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct WatchTournament {
    std::string tournament;
    std::optional<int> boards;  ///< The first board of the wall, if that is wanted.

    static constexpr std::string_view type = "watch_tournament";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.optional("boards", self.boards, must_be::Between{1, tournament::most_entrants});
    }
};

struct UnwatchTournament {
    static constexpr std::string_view type = "unwatch_tournament";
};

}  // namespace gomoku::proto::request
