#pragma once

#include <set>

#include "proto/error.hpp"
#include "proto/text.hpp"
#include "proto/tournament.hpp"

// The requests of those who direct a tournament.

namespace gomoku::proto::request {

inline constexpr must_be::Between possible_rating{0, 9999};

void wished_plan(auto& wire, auto& plan) {
    wire.merged(plan);
    if (plan.system == tournament::System::swiss)
        wire.required("rounds", plan.rounds, must_be::Between{1, tournament::most_rounds});
    std::optional<std::string> password;  // NOLINT(misc-const-correctness): a reader assigns to it.
    wire.settings("settings", plan.settings, password);
    wire.check(!password, "a tournament's games can have no password", ErrorCode::bad_settings);
    wire.check(plan.is_online || plan.system != tournament::System::arena, "an arena must be online");
    wire.check(std::ranges::is_sorted(plan.starts), "starts_ms must be in order");
    constexpr WallTime latest(std::chrono::years(200));
    wire.check(plan.check_in_from < latest && (plan.starts.empty() || plan.starts.back() < latest),
               "a time lies too far ahead");
    const auto tiebreaks = plan.tiebreaks.value_or(std::vector<tournament::Tiebreak>());
    wire.check(std::set(tiebreaks.begin(), tiebreaks.end()).size() == tiebreaks.size(), "tiebreaks must differ");
}

struct CreateTournament {
    TournamentPlan plan;

    static constexpr std::string_view type = "create_tournament";
    static void fields(auto& wire, auto& self) { wished_plan(wire, self.plan); }
};

/// A piece of a TRF file.
struct ImportTournament {
    std::string text;
    bool continues = false;
    bool more = false;

    static constexpr std::string_view type = "import_tournament";
    static void fields(auto& wire, auto& self) {
        wire.required("text", self.text);
        wire.optional("continues", self.continues);
        wire.optional("more", self.more);
    }
};

/// The arbiter's part in a pairing.
struct PairingWish {
    std::optional<std::vector<PerSeat<int>>> pairs;
    std::vector<tournament::Bye> byes;

    static void fields(auto& wire, auto& self) {
        wire.optional("pairs", self.pairs);
        wire.optional("byes", self.byes);
    }
};

struct SetTournament {
    std::string tournament;
    TournamentPlan plan;

    static constexpr std::string_view type = "set_tournament";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wished_plan(wire, self.plan);
    }
};

struct SetDeputy {
    std::string tournament;
    std::string player;
    bool deputy = true;

    static constexpr std::string_view type = "set_deputy";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("player", self.player);
        wire.required("deputy", self.deputy);
    }
};

struct AdmitEntrant {
    std::string tournament;
    std::string player;
    bool accept = true;

    static constexpr std::string_view type = "admit_entrant";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("player", self.player);
        wire.required("accept", self.accept);
    }
};

struct AddEntrant {
    std::string tournament;
    std::string name;
    std::optional<int> rating;

    static constexpr std::string_view type = "add_entrant";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("name", self.name, must_be::Line{max_entrant_name_length});
        wire.optional("rating", self.rating, possible_rating);
    }
};

struct SetEntrant {
    std::string tournament;
    int entrant = 0;
    std::optional<std::string> name;
    std::optional<std::optional<int>> rating;
    std::optional<bool> withdrawn;
    std::optional<bool> checked_in;
    std::optional<bool> calling;

    static constexpr std::string_view type = "set_entrant";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("entrant", self.entrant);
        wire.optional("name", self.name, must_be::Line{max_entrant_name_length});
        wire.changed("rating", self.rating);
        wire.check(!self.rating || *self.rating <= possible_rating.max, "rating must be at most 9999");
        wire.optional("withdrawn", self.withdrawn);
        wire.optional("checked_in", self.checked_in);
        wire.optional("calling", self.calling);
    }
};

struct PreviewRound {
    std::string tournament;
    PairingWish wish;

    static constexpr std::string_view type = "preview_round";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.merged(self.wish);
    }
};

struct PairRound {
    std::string tournament;
    PairingWish wish;

    static constexpr std::string_view type = "pair_round";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.merged(self.wish);
    }
};

struct UnpairRound {
    std::string tournament;
    int round = 0;

    static constexpr std::string_view type = "unpair_round";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
    }
};

struct SetResult {
    std::string tournament;
    int round = 0;
    int board = 0;
    std::optional<tournament::Outcome> result;

    static constexpr std::string_view type = "set_result";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.required("board", self.board);
        wire.required("result", self.result);
    }
};

struct ReplayGame {
    std::string tournament;
    int round = 0;
    int board = 0;

    static constexpr std::string_view type = "replay_game";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("round", self.round);
        wire.required("board", self.board);
    }
};

struct PauseGames {
    std::string tournament;
    bool paused = true;
    std::optional<int> board;

    static constexpr std::string_view type = "pause_games";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("paused", self.paused);
        wire.optional("board", self.board);
    }
};

struct AddTime {
    std::string tournament;
    int board = 0;
    Duration time{};
    std::optional<int> entrant;

    static constexpr std::string_view type = "add_time";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("board", self.board);
        wire.required("ms", self.time, must_be::Between{1000, 3'600'000});
        wire.optional("entrant", self.entrant);
    }
};

struct TellPlayers {
    std::string tournament;
    std::string text;
    std::optional<int> board;

    static constexpr std::string_view type = "tell_players";
    static void fields(auto& wire, auto& self) {
        wire.required("tournament", self.tournament);
        wire.required("text", self.text, must_be::Line{max_chat_length});
        wire.optional("board", self.board);
    }
};

struct FinishTournament {
    std::string tournament;

    static constexpr std::string_view type = "finish_tournament";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

struct DeleteTournament {
    std::string tournament;

    static constexpr std::string_view type = "delete_tournament";
    static void fields(auto& wire, auto& self) { wire.required("tournament", self.tournament); }
};

}  // namespace gomoku::proto::request
