#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "proto/permissions.hpp"
#include "proto/vocabulary.hpp"

namespace gomoku::proto {

struct Settings {
    Open<Rule> rule = Rule::freestyle;
    int size = default_board_size;
    Open<Opening> opening = Opening::free;
    std::optional<TimeControl> clock;
    bool undo = true;
    Open<Fouls> fouls = Fouls::refuse;
    bool is_public = true;

    bool operator==(const Settings&) const = default;
};

struct Occupant {
    std::string id;
    std::string name;
    Open<PlayerKind> kind = PlayerKind::human;
    bool online = false;
    std::optional<int> level;  ///< A computer's.

    bool operator==(const Occupant&) const = default;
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
};

struct OfferState {
    OfferId id{};
    Open<OfferKind> kind;
    Seat by = Seat::first;
    int plies = 0;

    bool operator==(const OfferState&) const = default;
};

struct ResultState {
    std::optional<Color> winner;
    Open<Reason> reason;
    std::vector<Point> line;
    std::optional<Open<Cause>> cause;

    bool operator==(const ResultState&) const = default;
};

/// All that a follower knows of a room. It is the same for players and spectators.
struct RoomState {
    std::int64_t seq = 0;
    std::string code;
    Settings settings;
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
    std::optional<PerSeat<Permissions>> may;  ///< Nothing from a server that is too old to say.
    std::vector<std::string> barred;          ///< The players who may not take a free seat just now.

    bool operator==(const RoomState&) const = default;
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
