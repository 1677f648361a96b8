#pragma once

#include "server/core/base/directory.hpp"
#include "server/core/base/effects.hpp"
#include "server/core/base/news.hpp"
#include "server/core/base/rumour.hpp"
#include "server/core/lobby/lobby.hpp"

// All that servers tell each other. encoding.cpp lists the fields again, and any change raises its format.

namespace gomoku::server {

/// A client's connection as a shard has it. Its front draws the id, and a new one each time that it opens anew.
using VisitId = ConnectionId;

/// What a connection can have at a shard between its requests. It has at most one of each in the whole service.
enum class Interest : std::uint8_t { room, seek, tournament, study };

namespace note {

// From a front to a shard.

struct Open {
    ConnectionId connection{};  ///< The front's own.
    std::string address;
    Player player;
    NewsId as_of = 0;  ///< The player has all news up to this.
};

/// An Answer follows.
struct Ask {
    std::string request;
    std::string upload;
};

/// Follows the room that an earlier visit did, with no password, and takes no seat. An Answer follows.
struct Return {
    std::string room;
};

struct Drop {
    Interest interest = Interest::room;
};

struct Pong {
    Duration round_trip{};
};

struct Leave {
    bool is_forced = false;  ///< By trouble between the servers, and not by the client.
};

struct ToShard {
    Lease lease;
    VisitId visit{};
    std::variant<Open, Ask, Return, Drop, Pong, Leave> content;
};

// From a shard to a front.

struct Answer {
    Verdict verdict;
};

struct Following {
    std::optional<std::string> room;
};

struct Ping {};

struct Expel {};

struct Ended {
    bool is_certain = false;  ///< What has had no answer has had no effect.
};

struct ToFront {
    VisitId visit{};
    std::variant<Answer, Following, Ping, Expel, Ended> content;
};

/// One text for all who get it through that front.
struct Deliver {
    std::vector<VisitId> visits;
    SharedText message;
    bool is_for_crowd = false;
};

// From a shard to all.

struct Card {
    RoomCard room;
    Lobby::Cursor place{};                  ///< The same on every server, so any can give the next page.
    std::optional<proto::Listing> delayed;  ///< What the lobby shows instead.
};

/// It is served here from now on, and has these rooms and no others.
struct Holding {
    std::vector<Card> cards;
    std::vector<std::string> damaged;
};

struct Closed {
    std::string room;
};

struct Progress {
    std::string room;
    std::optional<Seat> to_act;
    int moves = 0;
};

/// What changes with every move, gathered.
struct Digest {
    std::vector<Progress> games;
    std::optional<std::vector<ShownGame>> shown;
};

struct Released {};

struct FromShard {
    Lease lease;
    std::variant<Holding, Card, Closed, Digest, Released> content;
};

// From a server to all.

struct Present {
    ConnectionId connection{};
    PlayerId player{};
    SecretHash token{};
    proto::Presence presence;
};

struct Absent {
    ConnectionId connection{};
};

/// All who are present there follow.
struct Introduction {};

struct NewsPosted {
    NewsId id = 0;
};

struct Hearsay {
    Part source;  ///< That hub has taken it already.
    Rumour rumour;
};

/// A lease has been released.
struct Vacancy {};

// Between the couriers of two servers.

struct Beat {
    bool is_serving = false;
    std::map<NodeId, std::uint64_t> last_sent;  ///< To each alone, so that a lost last envelope is noticed.
};

/// The sender has missed something that was for all, and wants it all anew.
struct Want {};

/// The sender has missed something that was for it alone, so no visit between the two can go on.
struct Reset {};

struct Farewell {};

}  // namespace note

using Note = std::variant<note::ToShard, note::ToFront, note::Deliver, note::FromShard, note::Present, note::Absent,
                          note::Introduction, note::NewsPosted, note::Hearsay, note::Vacancy, note::Beat, note::Want,
                          note::Reset, note::Farewell>;

/// One message of NATS.
struct Envelope {
    NodeId from{};
    bool is_for_all = false;
    std::uint64_t number = 0;    ///< It rises with each envelope of that sender.
    std::uint64_t previous = 0;  ///< Of its last one to the same receivers; 0 if it knows of none.
    std::vector<Note> notes;
};

/// One transaction's row in the table of news.
struct Bulletin {
    NodeId node{};
    std::optional<ConnectionId> asker;  ///< On that server.
    std::vector<News> news;
};

}  // namespace gomoku::server
