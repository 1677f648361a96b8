#pragma once

#include "server/core/base/errand.hpp"
#include "server/core/realm.hpp"

// What a request's handler is made of. dispatch.cpp applies it.

namespace gomoku::server {

namespace request = proto::request;

/// Who may send a request. From `player` on, each includes the one before.
enum class Sender : std::uint8_t {
    anyone,    ///< Even while nothing can be stored, so the request must neither change nor reveal anything.
    stranger,  ///< Has not said hello.
    player,
    follower,  ///< Of a room.
    seated,    ///< In the room that it follows.
};

/// What a player must be to send it.
enum class Rank : std::uint8_t {
    newcomer,  ///< Anybody, even where guests are shut out.
    guest,
    account,  ///< Has one, if only a pending one.
    member,
    member_or_host,  ///< From here on, the host may.
    overseer,        ///< A teacher or a moderator; the handler sees to whom they reach.
    teacher,
    moderator,
    admin,
};

/// A quota that must not be spent, and the outcomes for which it is charged.
struct Cost {
    using Condition = bool (*)(const Verdict&);

    static bool if_served(const Verdict& verdict) { return !verdict; }
    static bool if_refused(const Verdict& verdict) { return verdict.has_value(); }
    static bool always(const Verdict& /*verdict*/) { return true; }
    static bool never(const Verdict& /*verdict*/) { return false; }

    template <proto::ErrorCode... Codes>
    static bool if_refused_as(const Verdict& verdict) {
        return verdict && ((verdict->code == Codes) || ...);
    }

    const Quota& quota;
    Condition is_due = if_served;
};

inline proto::Error cannot_store() {
    return {proto::ErrorCode::unavailable, "the server cannot store anything just now"};
}

using Costs = std::vector<Cost>;

/// The circumstances of a request.
struct Call {
    Realm& realm;
    Caller& caller;
    Instant now;
    Room* followed = nullptr;

    // Each needs a Sender that has it.
    PlayerId me() const { return caller.player->id; }
    const Player& player() const { return *caller.player; }
    Room& room() const { return *followed; }
    Seat seat() const { return room().table().seat_of(me()).value(); }

    WallTime today() const { return realm.effects.wall_time(); }

    /// Sends to the caller, once all that was recorded so far is stored.
    void send(const proto::Message& message) const {
        if (realm.is_spared_the_halt(caller)) {
            realm.journal.send_unrevealing(caller.connection, serialise(message));
        } else {
            realm.journal.send(caller.connection, serialise(message));
        }
    }
};

template <typename Request>
struct Serving : Call {
    static constexpr Rank rank = Rank::guest;

    const Request& request;

    static Costs costs() { return {}; }
};

/// One request's policy and effect. It is specialised for each, derives from Serving, and has:
///
///   static constexpr Sender sender;
///   static constexpr Rank rank;              unless that is `guest`
///   Costs costs() const;                     if it has any
///   std::optional<Work<Result>> job() const; if it may have slow work to wait for
///   Verdict serve(Result) const;             with the job's result, or an empty one; without a job(), with nothing
///
/// After a job, everything is checked again. The room of a follower or a seated player is brought up to the present
/// before serve(), and settled after it if its state has changed. A refusal, given or thrown as Refused, must change
/// nothing.
///
/// One that reads or changes what is cold derives from Running, and has instead of the last two:
///
///   Errand errand() const;
///   Verdict conclude(ErrandResult&) const;   if there is more to do than to send the result's message
template <typename Request>
struct Handler;

template <typename Request, Rank Least>
struct Running : Serving<Request> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Least;

    static Costs costs() { return {{quota::account_changes, Cost::always}}; }
    static Verdict conclude(ErrandResult& /*result*/) { return std::nullopt; }
};

/// Its errand is one transaction: `static void run(const Request&, Ledger&)`.
template <typename Request, Rank Least>
struct Transacting : Running<Request, Least> {
    Errand errand() const { return transaction(std::bind_front(&Handler<Request>::run, this->request)); }
};

/// Likewise, but it only reads.
template <typename Request, Rank Least>
struct Browsing : Running<Request, Least> {
    static Costs costs() { return {{quota::archive_queries, Cost::always}}; }
    Errand errand() const { return {Lane::browsing, std::bind_front(&Handler<Request>::run, this->request)}; }
};

}  // namespace gomoku::server
