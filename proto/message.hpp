#pragma once

#include "proto/error.hpp"
#include "proto/request.hpp"
#include "proto/update.hpp"

namespace gomoku::proto {

struct Welcome {
    std::string player;
    std::string name;
    std::string token;
    std::vector<std::string> rooms;  ///< Where this player holds a seat.
    std::vector<Open<Rule>> rules;
    std::vector<Open<Opening>> openings;
    std::optional<std::string> public_url;  ///< What invites should start with, if the host has said.
};

/// `ok`, or `error`.
struct Reply {
    std::optional<RequestId> id;
    std::optional<Error> error;
};

/// The `room` message: the whole state, and the receiver's place in it.
struct Snapshot {
    RoomState state;
    std::optional<Seat> you;

    bool operator==(const Snapshot&) const = default;
};

struct Closed {
    std::string room;
    Open<CloseReason> reason;
};

struct Listing {
    std::string code;
    Status status = Status::waiting;
    Settings settings;
    Seats seats;
    int spectators = 0;
    bool locked = false;

    bool operator==(const Listing&) const = default;
};

/// Public rooms, newest first.
struct RoomPage {
    std::vector<Listing> rooms;
    std::optional<std::string> next;  ///< The cursor of the following page.

    bool operator==(const RoomPage&) const = default;
};

/// Says that the server cannot store, and so has halted all play, or that it can again.
struct StorageStatus {
    bool working = true;
};

/// What the server sends.
using Message = std::variant<Welcome, Reply, Snapshot, Update, Closed, RoomPage, StorageStatus>;

}  // namespace gomoku::proto
