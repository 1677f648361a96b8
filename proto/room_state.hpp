#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/people.hpp"
#include "proto/permissions.hpp"
#include "proto/vocabulary.hpp"
#include "proto/wire_form.hpp"

namespace gomoku::proto {

template <>
struct WireForm<TimeControl> {
    static void fields(auto& wire, auto& self) {
        constexpr must_be::Between some_time{TimeControl::shortest.count(), TimeControl::longest.count()};
        wire.required("initial_ms", self.initial, some_time);
        wire.defaulted("increment_ms", self.increment, must_be::Between{0, some_time.max});
        wire.defaulted("move_ms", self.per_turn, some_time);
    }
};

template <>
struct WireForm<ClockFace> {
    static void fields(auto& wire, auto& self) {
        wire.required("ms", self.left);
        wire.required("running", self.running);
        wire.optional("turn_ms", self.left_of_turn);
    }
};

template <>
struct WireForm<Fifths> {
    static void fields(auto& wire, auto& self) {
        wire.required("count", self.count);
        wire.required("points", self.points);
    }
};

struct Settings {
    static constexpr Duration longest_delay = std::chrono::minutes(30);

    Open<Rule> rule = Rule::freestyle;
    int size = default_board_size;
    Open<Opening> opening = Opening::free;
    std::optional<TimeControl> clock;
    bool undo = true;
    Open<Fouls> fouls = Fouls::refuse;
    bool is_public = true;
    bool rated = false;
    Duration spectator_delay{};

    bool operator==(const Settings&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("rule", self.rule);
        wire.required("size", self.size, must_be::Between{min_board_size, max_board_size});
        wire.required("opening", self.opening);
        wire.required("clock", self.clock);
        wire.required("undo", self.undo);
        wire.required("fouls", self.fouls);
        wire.required("public", self.is_public);
        wire.defaulted("rated", self.rated);
        wire.defaulted("spectator_delay_ms", self.spectator_delay, must_be::Between{0, longest_delay.count()});
    }
};

struct Occupant {
    std::string id;
    std::string name;
    Open<PlayerKind> kind = PlayerKind::human;
    bool online = false;
    std::optional<int> level;  ///< A computer's.
    bool has_account = false;
    std::optional<int> rating;  ///< An account's, for the room's rule.
    bool is_provisional = false;

    bool operator==(const Occupant&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("kind", self.kind);
        wire.required("online", self.online);
        wire.optional("level", self.level);
        wire.optional("account", self.has_account);
        wire.optional("rating", self.rating);
        if (self.rating) wire.defaulted("provisional", self.is_provisional);
    }
};

using Seats = PerSeat<std::optional<Occupant>>;

/// Whose turn it is, and its Task.
struct TurnState {
    TurnId id{};
    Seat seat = Seat::first;
    Open<TurnAction> action = TurnAction::move;
    std::optional<Color> stone;
    std::optional<Open<StepName>> step;
    std::optional<std::vector<Point>> only;
    std::map<Point, Open<Foul>> forbidden;
    bool may_pass = false;
    std::vector<Open<Option>> options;
    int most_fifths = 0;
    std::vector<std::vector<Point>> same;

    bool operator==(const TurnState&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("seat", self.seat);
        wire.required("action", self.action);
        wire.optional("stone", self.stone);
        wire.optional("step", self.step);
        wire.optional("only", self.only);
        wire.optional("forbidden", self.forbidden);
        wire.optional("pass", self.may_pass);
        if (self.action == TurnAction::choose) wire.defaulted("options", self.options);
        if (self.action == TurnAction::declare) wire.defaulted("max", self.most_fifths);
        if (self.action == TurnAction::propose) wire.defaulted("same", self.same);
    }
};

struct OfferState {
    OfferId id{};
    Open<OfferKind> kind;
    Seat by = Seat::first;
    int plies = 0;

    bool operator==(const OfferState&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("kind", self.kind);
        wire.required("by", self.by);
        wire.optional("plies", self.plies);
    }
};

struct ResultState {
    std::optional<Color> winner;
    Open<Reason> reason;
    std::vector<Point> line;
    std::optional<Open<Cause>> cause;

    bool operator==(const ResultState&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("winner", self.winner);
        wire.required("reason", self.reason);
        wire.optional("line", self.line);
        wire.optional("cause", self.cause);
    }
};

/// Which game of which event a room is for.
struct TournamentRoom {
    std::string id;
    std::string name;
    int round = 0;
    int board = 0;
    Duration no_show{};  ///< How long after the start a player who has not come forfeits.

    bool operator==(const TournamentRoom&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("round", self.round);
        wire.required("board", self.board);
        wire.required("no_show_ms", self.no_show);
    }
};

/// All that a follower knows of a room. It is the same for players and spectators. It travels in a Snapshot.
struct RoomState {
    std::int64_t seq = 0;
    std::string code;
    Settings settings;
    std::optional<TournamentRoom> tournament;
    bool locked = false;

    Status status = Status::waiting;
    std::optional<std::string> game;
    Seats seats;
    Seat host = Seat::first;  ///< Whoever sat down first, and so may free the other seat.
    Seat black = Seat::first;
    PerSeat<double> score;
    int spectators = 0;
    std::vector<Move> moves;
    int opening_stones = 0;  ///< How many of the moves no undo reaches.
    std::optional<TurnState> turn;
    std::optional<Fifths> fifths;
    std::optional<OfferState> offer;
    bool paused = false;
    bool abortable = false;          ///< The game does not count yet, and either player may call it off.
    std::optional<ClockFace> clock;  ///< As of when the state was described, like the next.
    std::optional<Duration> until_claim;
    std::optional<ResultState> result;
    std::optional<PerSeat<Permissions>> may;              ///< Nothing from a server that is too old to say.
    std::vector<std::string> barred;                      ///< The players who may not take a free seat just now.
    std::optional<Person> invited;                        ///< Whoever was challenged, and alone may take the free seat.
    std::optional<PerSeat<std::int64_t>> rating_changes;  ///< By the game that has ended.

    bool operator==(const RoomState&) const = default;
};

/// A room, in a list.
struct Listing {
    std::string code;
    Status status = Status::waiting;
    Settings settings;
    Seats seats;
    int spectators = 0;
    bool locked = false;

    bool operator==(const Listing&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("code", self.code);
        wire.required("status", self.status);
        wire.required("settings", self.settings);
        wire.required("seats", self.seats);
        wire.required("spectators", self.spectators);
        wire.required("locked", self.locked);
    }
};

/// True if the rule, the opening and the fouls are known ones, as in every decoded request.
bool is_known(const Settings& settings);

/// Precondition: is_known().
Rules rules_of(const Settings& settings);
Settings settings_of(const Rules& rules);
ResultState state_of(const Result& result, std::optional<Cause> cause = std::nullopt);

/// Brings the fields that the match decides up to date, and leaves the others. `state` is new or describes this match.
/// Seats are not the match's business, so `may` gets neither `unseat` nor `sit`.
void describe_match(const Match& match, Instant now, RoomState& state);

Event event_of(Change change);

}  // namespace gomoku::proto
