#pragma once

#include <bitset>
#include <unordered_set>

#include "server/cluster/news_feed.hpp"
#include "server/cluster/replica.hpp"
#include "server/cluster/route.hpp"

namespace gomoku::server {

/// Takes the requests of this server's clients to their shards. It remembers what each connection has at which shard,
/// and asks for that again when a visit has ended, so a client outlasts a change of owner.
class Relay {
public:
    /// A request that finds no owner, or no answer, is refused after this long.
    static constexpr Duration patience = std::chrono::seconds(20);

    /// What it wants of the front. None of these comes back before it returns.
    class Clients {
    public:
        virtual ~Clients() = default;

        virtual void serve_here(ConnectionId connection) = 0;
        virtual void reply(ConnectionId connection, const Verdict& verdict) = 0;
        virtual void tell(ConnectionId connection, const SharedText& message) = 0;
        virtual void note_room(const Caller& caller) = 0;

        /// False while this server must open no visits.
        virtual bool is_serving() const = 0;
    };

    Relay(Clients& clients, const Replica& replica, Courier& courier, const NewsFeed& news, Wire& wire,
          std::uint64_t seed)
        : clients_(clients), replica_(replica), courier_(courier), news_(news), wire_(wire), last_visit_(seed / 2) {}

    std::uint64_t requests_to_others() const { return requests_to_others_; }
    std::optional<std::string> room_of(ConnectionId connection) const;

    /// Nothing for a visit that has ended.
    std::optional<ConnectionId> connection_of(VisitId visit) const;

    /// Precondition: the caller has said hello, has no other request here, and stays until forget().
    void pass_on(Caller& caller, const Route& route, std::string request);
    void pass_on_pong(ConnectionId connection, Duration round_trip);
    void forget(ConnectionId connection);

    void hear(VisitId visit, const note::Answer& answer);
    void hear(VisitId visit, const note::Following& following);
    void hear(VisitId visit, const note::Ended& ended);
    void note_seek_ended(VisitId visit);

    /// Ends the visits for which this is true, as if their fate were unknown.
    void abandon(const std::function<bool(const Replica::Owner&)>& is_lost);

    /// Tries again what is waiting for an owner, and gives up what has waited too long.
    void retry();

private:
    struct Visit {
        VisitId id{};
        Replica::Owner owner;

        /// For each answer to come: the interest that it renews, or nothing for the client's own request.
        std::vector<std::optional<Interest>> awaited;
    };

    struct Stake {
        Shard shard{};
        std::string memo;  ///< A room's code, or else the request that began it.
    };

    struct Pending {
        Route route;
        std::string request;
        std::string upload;
        Instant deadline;
        std::optional<Shard> sent_to;
        bool is_in_doubt = false;
    };

    struct Client {
        const Caller* caller = nullptr;
        std::map<Interest, Stake> stakes;
        std::map<Shard, Visit> visits;
        std::optional<Pending> pending;
    };

    using Outcome = std::variant<Route::AtTheFront, proto::Error>;

    void hold(Client& client, Interest interest, Stake stake);
    void drop(Client& client, Interest interest);

    /// For one that the new owner has refused.
    void give_up(Client& client, Interest interest);

    // In relay_visits.cpp.

    /// Opens what is missing, closes what is needless, and sends what is waiting. It may answer the client.
    void advance(ConnectionId connection);

    /// Nothing while the request is still on its way.
    std::optional<Outcome> send_pending(Client& client);
    std::optional<Shard> place_of(const Client& client, const Route& route);

    /// Null if it has none there, and none can be opened now.
    Visit* visit_at(Client& client, Shard shard);
    void send(const Visit& visit, decltype(note::ToShard::content) content);
    void end_visit(Client& client, Shard shard, bool is_certain);
    void close_all_but(Client& client, std::bitset<shard_count> needed);

    Clients& clients_;
    const Replica& replica_;
    Courier& courier_;
    const NewsFeed& news_;
    Wire& wire_;
    std::uint64_t last_visit_;  ///< From a random start, so that those of different fronts never meet.
    std::size_t last_choice_ = 0;
    std::uint64_t requests_to_others_ = 0;
    std::unordered_map<ConnectionId, Client> by_connection_;
    std::unordered_map<VisitId, std::pair<ConnectionId, Shard>> visits_;
    std::unordered_set<ConnectionId> unsettled_;  ///< Those with a request, or a stake without its visit.
};

}  // namespace gomoku::server
