#pragma once

#include "server/cluster/lookout.hpp"

namespace gomoku::server {

/// One server of several, with the world taken away as from a Hub: inputs come in, and calls on Effects and on the Wire
/// go out. It commits by jobs, and never calls Effects::commit.
class Node final : public Inputs {
public:
    static constexpr Duration pulse = Courier::longest_silence / 4;
    static constexpr int pulses_per_digest = 2;
    static constexpr int pulses_per_poll = 4;

    /// Stopping takes no longer, whatever is out of reach.
    static constexpr Duration longest_stop = std::chrono::seconds(8);

    /// `saved` is a front's. Call wake() next.
    Node(NodeId id, HubConfig config, Saved saved, Effects& effects, Wire& wire);

    /// For HTTP, which should wait for when_caught_up().
    Hub& front() { return front_.hub(); }
    void when_caught_up(std::function<void()> task) { front_.when_caught_up(std::move(task)); }

    void connect(ConnectionId connection, std::string address, Instant now) override;
    void connect_console(ConnectionId connection, Instant now) override;
    void receive(ConnectionId connection, std::string_view text, Instant now) override;
    void disconnect(ConnectionId connection, Instant now) override;
    void note_lag(ConnectionId connection, Duration round_trip, Instant now) override;
    bool is_to_act(ConnectionId connection) const override { return front_.is_to_act(connection); }
    void finish_job(JobId id, std::any result, Instant now) override;
    void wake(Instant now) override;
    void recover_from_freeze(Instant now) override;

    /// A message from NATS.
    void hear(const std::string& message);

    /// Does what the inputs since the last call have left for each other and for the world.
    void flush();

    /// Hands the shards over and takes leave of the others. Then `done` is called, and the clients should be closed.
    void stop(std::function<void()> done);

private:
    void take_note(NodeId from, Note&& note);
    void take_rumour(NodeId from, const note::Hearsay& hearsay);
    void take_bulletin(const Bulletin& bulletin, const std::optional<Part>& except);
    void beat();
    void go_on_stopping();
    void set_alarm();
    ClusterReport report() const;

    HubConfig config_;
    Jobs jobs_;
    Courier courier_;
    NewsFeed news_;
    GroupCommit commits_;
    Means means_;
    Front front_;
    Steward steward_{means_, front_};
    Lookout lookout_{means_, front_, steward_};

    Instant pulse_at_;
    int pulses_ = 0;
    std::optional<Instant> alarm_;
    std::function<void()> on_stopped_;
    std::optional<Instant> stop_by_;
    bool has_left_ = false;
};

}  // namespace gomoku::server
