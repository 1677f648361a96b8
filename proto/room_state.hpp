#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/vocabulary.hpp"

namespace gomoku::proto {

struct Settings {
    Open<Rule> rule = Rule::freestyle;
    int size = default_board_size;
    Open<Opening> opening = Opening::free;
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

    bool operator==(const Occupant&) const = default;
};

using Seats = PerSeat<std::optional<Occupant>>;

/// An entry of the move list: a point, or nothing for a pass.
using Move = std::optional<Point>;

struct TurnState {
    TurnId id{};
    Seat seat = Seat::first;
    Open<TurnAction> action = TurnAction::move;
    std::optional<Color> stone;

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
    std::optional<TurnState> turn;
    std::optional<OfferState> offer;
    std::optional<Duration> until_claim;  ///< As of when the state was described.
    std::optional<ResultState> result;

    bool operator==(const RoomState&) const = default;
};

/// Precondition: the rule is a known one, as it is in every decoded request.
Rules rules_of(const Settings& settings);

/// Fills in the fields that the match decides, and leaves the others.
void describe_match(const Match& match, Instant now, RoomState& state);

Event event_of(Change change);

}  // namespace gomoku::proto
