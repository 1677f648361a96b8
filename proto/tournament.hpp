#pragma once

#include "common/tournament/table.hpp"
#include "proto/room_state.hpp"
#include "proto/tournament_vocabulary.hpp"

// A tournament's state, as /api/tournaments gives it.

namespace gomoku::proto {

inline constexpr std::size_t max_tournament_name_length = 80;
inline constexpr std::size_t max_about_length = 500;
inline constexpr std::size_t max_entrant_name_length = 64;  ///< On real boards, where people have full names.

template <>
struct WireForm<tournament::Bye> {
    static void fields(auto& wire, auto& self) {
        wire.required("entrant", self.entrant);
        wire.required("kind", self.kind);
    }
};

/// What the arbiter decides about an event.
struct TournamentPlan {
    std::string name;
    std::optional<std::string> about;
    tournament::System system = tournament::System::swiss;
    int rounds = 0;  ///< Only a Swiss's is hers to decide.
    bool is_double = false;
    Duration duration = std::chrono::hours(1);  ///< Of an arena.
    bool is_online = true;
    Settings settings;
    std::optional<std::vector<tournament::Tiebreak>> tiebreaks;  ///< Nothing for the system's usual ones.
    Entry entry = Entry::open;
    std::optional<std::int64_t> class_id;
    std::optional<WallTime> check_in_from;
    std::vector<WallTime> starts;  ///< By round.
    std::optional<Duration> break_time;
    Duration no_show = std::chrono::minutes(5);

    bool operator==(const TournamentPlan&) const = default;

    /// All but `rounds` and `settings`, which a request and a state have in different forms.
    static void fields(auto& wire, auto& self) {
        constexpr std::int64_t second = 1000;
        constexpr std::int64_t day = second * 60 * 60 * 24;
        wire.required("name", self.name, must_be::Line{max_tournament_name_length});
        wire.optional("about", self.about, must_be::Line{max_about_length});
        wire.required("system", self.system);
        wire.defaulted("double", self.is_double);
        wire.defaulted("duration_ms", self.duration, must_be::Between{10 * second, day});
        wire.defaulted("online", self.is_online);
        wire.optional("tiebreaks", self.tiebreaks);
        wire.defaulted("entry", self.entry);
        wire.defaulted("class", self.class_id);
        wire.defaulted("check_in_from_ms", self.check_in_from);
        wire.defaulted("starts_ms", self.starts);
        wire.defaulted("break_ms", self.break_time, must_be::Between{0, day});
        wire.defaulted("no_show_ms", self.no_show, must_be::Between{second, 7 * day});
    }
};

/// All of an event but its lists.
struct TournamentHeading {
    std::string id;
    TournamentPlan plan;
    tournament::Status status = tournament::Status::open;
    std::int64_t revision = 0;
    std::int64_t layout = 0;  ///< The revision of the last change that was more than a game's end.
    int round = 0;
    int entrant_count = 0;
    int acts = 0;
    WallTime created;
    std::optional<WallTime> started;
    std::optional<WallTime> round_ended;  ///< Set while the last round has all its results.
    std::optional<WallTime> next_round;
    bool is_paused = false;
    bool is_closed = false;
    std::optional<std::string> stuck;  ///< Why a round could not be paired by itself.
    std::optional<std::string> notice;

    bool operator==(const TournamentHeading&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.merged(self.plan);
        wire.required("rounds", self.plan.rounds);
        wire.required("settings", self.plan.settings);
        wire.required("status", self.status);
        wire.required("revision", self.revision);
        wire.required("layout", self.layout);
        wire.required("round", self.round);
        wire.required("entrant_count", self.entrant_count);
        wire.required("acts", self.acts);
        wire.required("created_ms", self.created);
        wire.required("started_ms", self.started);
        wire.required("round_ended_ms", self.round_ended);
        wire.required("next_round_ms", self.next_round);
        wire.required("paused", self.is_paused);
        wire.required("closed", self.is_closed);
        wire.required("stuck", self.stuck);
        wire.required("notice", self.notice);
    }
};

struct RequestedBye {
    int round = 0;
    tournament::ByeKind kind = tournament::ByeKind::zero;

    bool operator==(const RequestedBye&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("round", self.round);
        wire.required("kind", self.kind);
    }
};

struct Entrant {
    int number = 0;
    std::string name;
    std::optional<std::string> player;  ///< Nothing on real boards.
    std::optional<int> rating;
    bool is_withdrawn = false;
    bool is_barred = false;  ///< The arbiter has withdrawn them, and only she can take them back.
    bool has_account = false;
    bool is_checked_in = false;
    bool is_calling = false;
    std::vector<RequestedBye> byes;

    bool operator==(const Entrant&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("number", self.number);
        wire.required("name", self.name);
        wire.required("player", self.player);
        wire.required("rating", self.rating);
        wire.required("withdrawn", self.is_withdrawn);
        wire.optional("barred", self.is_barred);
        wire.optional("account", self.has_account);
        wire.optional("checked_in", self.is_checked_in);
        wire.optional("calling", self.is_calling);
        wire.optional("byes", self.byes);
    }
};

struct PairedGame {
    int board = 0;
    int opener = 0;
    int other = 0;
    std::optional<std::string> room;
    std::optional<tournament::Outcome> result;
    std::optional<std::string> game;
    bool is_decider = false;
    bool is_ruled = false;  ///< An arbiter has set the result.

    bool seats(int entrant) const { return opener == entrant || other == entrant; }

    bool operator==(const PairedGame&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("board", self.board);
        wire.required("opener", self.opener);
        wire.required("other", self.other);
        wire.required("room", self.room);
        wire.required("result", self.result);
        wire.optional("game", self.game);
        wire.optional("decider", self.is_decider);
        wire.optional("ruled", self.is_ruled);
    }
};

struct Pairing {
    std::vector<PairedGame> games;
    std::vector<tournament::Bye> byes;

    bool operator==(const Pairing&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("games", self.games);
        wire.required("byes", self.byes);
    }
};

struct Place {
    int rank = 0;
    int entrant = 0;
    double points = 0;
    std::map<tournament::Tiebreak, double> tiebreaks;

    static void fields(auto& wire, auto& self) {
        wire.required("rank", self.rank);
        wire.required("entrant", self.entrant);
        wire.required("points", self.points);
        wire.required("tiebreaks", self.tiebreaks);
    }
};

/// An entry of an event's log. A number that is 0 does not apply.
struct Ruling {
    Open<TournamentAct> act;
    int round = 0;
    int board = 0;
    int entrant = 0;
    std::optional<tournament::Outcome> result;
    std::optional<tournament::Outcome> was;
    Duration added{};
    std::string text;
    bool is_own_game = false;
    int number = 0;
    WallTime time;
    std::optional<std::string> by;  ///< A name, like the next; nothing for the server.
    std::optional<std::string> subject;

    static void fields(auto& wire, auto& self) {
        wire.required("number", self.number);
        wire.required("time_ms", self.time);
        wire.required("by", self.by);
        wire.required("act", self.act);
        wire.optional("round", self.round);
        wire.optional("board", self.board);
        wire.optional("entrant", self.entrant);
        wire.optional("result", self.result);
        wire.optional("was", self.was);
        wire.optional("ms", self.added);
        wire.optional("text", self.text);
        wire.optional("subject", self.subject);
        wire.optional("own_game", self.is_own_game);
    }
};

/// Newest first.
struct TournamentLog {
    std::vector<Ruling> log;

    static void fields(auto& wire, auto& self) { wire.required("log", self.log); }
};

struct TournamentState {
    TournamentHeading heading;
    Person arbiter;
    std::vector<Person> deputies;
    std::vector<Person> applicants;
    std::vector<Entrant> entrants;
    std::vector<Pairing> pairings;
    std::vector<Place> standings;
    TournamentLog log;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.heading);
        wire.required("arbiter", self.arbiter);
        wire.required("deputies", self.deputies);
        wire.required("applicants", self.applicants);
        wire.required("entrants", self.entrants);
        wire.required("pairings", self.pairings);
        wire.required("standings", self.standings);
        wire.merged(self.log);
    }
};

struct ListedTournament {
    TournamentHeading heading;
    std::optional<int> rank;  ///< Of the player whose list it is.

    static void fields(auto& wire, auto& self) {
        wire.merged(self.heading);
        wire.optional("rank", self.rank);
    }
};

/// Newest first.
struct TournamentPage {
    std::vector<ListedTournament> tournaments;
    std::optional<std::string> next;

    static void fields(auto& wire, auto& self) {
        wire.required("tournaments", self.tournaments);
        wire.required("next", self.next);
    }
};

}  // namespace gomoku::proto
