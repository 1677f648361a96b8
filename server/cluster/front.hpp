#pragma once

#include "server/cluster/hub_mount.hpp"
#include "server/cluster/relay.hpp"

namespace gomoku::server {

/// The hub that this server's own clients talk to, and its place in the cluster.
///
/// A client that is told of a change here may turn to another server at once. So what goes to the sockets waits until
/// NATS has passed on what was announced with it, and a request waits until this server has what NATS had when it came.
class Front final : public HubMount, private Relay::Clients {
public:
    /// A server that has just started waits so long to hear of every shard, before it serves without.
    static constexpr Duration longest_ignorance = std::chrono::seconds(10);

    struct Health {
        std::function<bool()> has_lease;
        std::function<ClusterReport()> report;
    };

    Front(const Means& means, Saved saved, Health health);

    const Replica& replica() const { return replica_; }
    std::uint64_t requests_to_others() const { return relay_.requests_to_others(); }
    bool is_serving() const override { return health_.has_lease() && !hub().is_halted(); }

    void disconnect(ConnectionId connection);
    void note_lag(ConnectionId connection, Duration round_trip);
    bool is_to_act(ConnectionId connection) const;

    /// Runs the task once this server knows all that any client had been told by now.
    void when_caught_up(std::function<void()> task);

    void hear(const note::ToFront& note);
    void hear(const note::Deliver& delivery);
    void hear(NodeId from, const note::FromShard& news);
    void hear(NodeId from, const note::Present& present) { replica_.put_presence(from, present); }
    void hear(NodeId from, const note::Absent& absent) { replica_.erase_presence(from, absent.connection); }
    void forget_presences(NodeId node) { replica_.erase_presences(node); }
    void introduce_to(NodeId node);

    void follow(const Roll& roll);

    /// Ends the visits to that server's shards, or else to all. They are opened anew as soon as they can be.
    void abandon_visits(std::optional<NodeId> node);
    void retry();

    /// Has a commit tried, whose failure halts the front.
    void doubt_the_database();
    void expel_everyone();

    /// Moves wait only for the end of the input that brought them. False if there were none.
    bool pass_on_the_urgent();

    /// Passes on what has gathered for the sockets. False if there was nothing.
    bool flush();

private:
    using Output = std::function<void(Effects&)>;

    void send(ConnectionId connection, const SharedText& message) override;
    void send_to_crowd(const Crowd& crowd, const SharedText& message) override;
    void expel(ConnectionId connection, const char* reason) override;
    void measure_lag(ConnectionId connection) override;
    void set_reading(ConnectionId connection, bool reading) override {
        means().effects.set_reading(connection, reading);
    }

    const Directory* directory() const override { return &replica_; }
    void spread(const Rumour& rumour) override { means().courier.announce(note::Hearsay{part(), rumour}); }
    void relay(Caller& caller, const proto::Request& request, const std::string& text) override;
    void note_presence(const Caller& caller) override;
    std::optional<ClusterReport> report() const override { return health_.report(); }

    void serve_here(ConnectionId connection) override;
    void reply(ConnectionId connection, const Verdict& verdict) override;
    void tell(ConnectionId connection, const SharedText& message) override;
    void note_room(const Caller& caller) override { note_presence(caller); }

    void output(Output effect);
    void follow_card(const note::Card* before, const note::Card* after);
    void abandon_outdated_visits();

    Health health_;
    Replica replica_{std::bind_front(&Front::follow_card, this)};
    Relay relay_;
    std::unordered_map<ConnectionId, Caller*> catching_up_;
    std::vector<std::function<void()>> urgent_;
    Instant ignorant_until_;
    std::vector<std::function<void()>> awaiting_shards_;
    std::vector<Output> gathered_;
    std::deque<std::vector<Output>> held_;
};

}  // namespace gomoku::server
