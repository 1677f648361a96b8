#pragma once

#include "server/core/realm.hpp"

// What a request's handler is made of. dispatch.cpp applies it.

namespace gomoku::server {

namespace request = proto::request;

/// Who is at the other end of a connection.
struct Caller {
    ConnectionId connection;
    std::string address;
    const Player* player = nullptr;  ///< Null before hello.
    std::string token;               ///< The one of its hello.
    Instant heard_at;                ///< When its latest request came, in the time of the hub's caller.

    Visitor visitor() const { return {connection, player}; }
};

/// Who may send a request. From `player` on, each includes the one before.
enum class Sender : std::uint8_t {
    anyone,    ///< Even while nothing can be stored, so the request must neither change nor reveal anything.
    stranger,  ///< Has not said hello.
    player,
    follower,  ///< Of a room.
    seated,    ///< In the room that it follows.
};

/// A quota that must not be spent, and the outcomes for which it is charged.
struct Cost {
    using Condition = bool (*)(const Verdict&);

    static bool if_served(const Verdict& verdict) { return !verdict; }
    static bool if_refused(const Verdict& verdict) { return verdict.has_value(); }
    static bool never(const Verdict& /*verdict*/) { return false; }

    template <proto::ErrorCode... Codes>
    static bool if_refused_as(const Verdict& verdict) {
        return verdict && ((verdict->code == Codes) || ...);
    }

    const Quota& quota;
    Condition is_due = if_served;
};

using Costs = std::vector<Cost>;

/// The circumstances of a request.
struct Call {
    Realm& realm;
    Caller& caller;
    Instant now;
    Room* followed = nullptr;

    // Each needs a Sender that has it.
    PlayerId me() const { return caller.player->id; }
    Room& room() const { return *followed; }
    Seat seat() const { return room().table().seat_of(me()).value(); }

    /// Sends to the caller, once all that was recorded so far is stored.
    void send(const proto::Message& message) const { realm.journal.send(caller.connection, serialise(message)); }
};

template <typename Request>
struct Serving : Call {
    const Request& request;

    static Costs costs() { return {}; }
};

/// One request's policy and effect. It is specialised for each, derives from Serving, and has:
///
///   static constexpr Sender sender;
///   Costs costs() const;                     if it has any
///   std::optional<Work<Result>> job() const; if it may have slow work to wait for
///   Verdict serve(Result) const;             with the job's result, or an empty one; without a job(), with nothing
///
/// After a job, everything is checked again. The room of a follower or a seated player is brought up to the present
/// before serve(), and settled after it if its state has changed. A refusal must change nothing.
template <typename Request>
struct Handler;

}  // namespace gomoku::server
