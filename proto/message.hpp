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
    bool chat = false;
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

/// The answer to `peek`.
struct Peeked {
    Listing room;
};

/// A listed room with the game on its board.
struct LiveGame {
    Listing listing;
    Seat black = Seat::first;
    std::vector<Move> moves;

    bool operator==(const LiveGame&) const = default;
};

/// Games under way that anyone may watch, the most watched first.
struct LiveGames {
    std::vector<LiveGame> games;

    bool operator==(const LiveGames&) const = default;
};

struct HeldSeat {
    Listing listing;
    Seat you = Seat::first;
    std::optional<Seat> to_act;  ///< Nothing unless a game is being played, and is not paused.

    bool operator==(const HeldSeat&) const = default;
};

/// The rooms where the receiver holds a seat.
struct HeldSeats {
    std::vector<HeldSeat> rooms;
};

/// The lists of finished games have grown.
struct ArchiveChanged {
    bool mine = false;  ///< By a game of the receiver's; otherwise by a public one.
};

/// Another connection of the same player has ended this one's seek.
struct SeekEnded {};

struct ChatLine {
    std::string sender_id;
    std::string sender_name;
    Open<Channel> channel;
    std::string text;
};

/// The recent lines that the receiver may read, oldest first.
struct ChatHistory {
    std::vector<ChatLine> lines;
};

struct DeviceCode {
    std::string code;
    Duration valid_for{};
};

/// Another device has used the code that this connection asked for.
struct DeviceLinked {};

struct QrCode {
    std::string text;
    std::vector<std::string> rows;  ///< A square of modules, '1' for dark, without the quiet zone.
};

/// Says that the server cannot store, and so has halted all play, or that it can again.
struct StorageStatus {
    bool working = true;
};

/// What the server sends.
using Message =
    std::variant<Welcome, Reply, Snapshot, Update, Closed, RoomPage, Peeked, LiveGames, HeldSeats, ArchiveChanged,
                 SeekEnded, ChatLine, ChatHistory, DeviceCode, DeviceLinked, QrCode, StorageStatus>;

}  // namespace gomoku::proto
