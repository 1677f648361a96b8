#pragma once

#include "server/cluster/node.hpp"
#include "tests/simulation/cluster/shared_database.hpp"

namespace gomoku::test {

class Machine;

/// What all machines have in common.
struct Site {
    explicit Site(std::uint64_t seed) : agenda(seed) {}

    /// Through a NATS that may lose a message, or deliver it twice.
    void publish(Machine& from, std::optional<server::NodeId> to, const std::string& message);

    Agenda agenda;
    server::Database database = make_shared_database();
    std::vector<std::unique_ptr<Machine>> machines;  ///< All that ever ran.
    bool is_nats_lossy = false;
    std::map<std::string, long> tally;
};

/// The client's end of a socket.
struct Socket {
    std::function<void(const std::string&)> on_message;
    std::function<void()> on_close;
};

/// One run of a server.
class Machine final : private server::Effects, private server::Wire {
public:
    explicit Machine(Site& site);

    server::NodeId id() const { return id_; }
    server::Node& node() { return node_; }
    DatabaseLink& database_link() { return link_; }
    bool is_running() const { return is_running_; }

    /// It runs, and is in no trouble.
    bool is_well() const { return is_running_ && !is_stopping_ && !is_off_nats && !link_.is_cut && !is_frozen(); }

    server::ConnectionId connect(Socket socket, bool as_host);
    void receive(server::ConnectionId connection, std::string text);
    void hang_up(server::ConnectionId connection);
    void hear(const std::string& message);

    void kill();
    void stop();

    /// Its threads stand still too, and go on where they were.
    void freeze(Duration time);

    bool is_off_nats = false;
    Pipe to_nats;

private:
    struct Line {
        Socket socket;
        Pipe in;
        Pipe out;
    };

    bool is_frozen() const { return site_.agenda.now() < frozen_until_; }

    /// The event as this machine meets it: not while it is frozen, and never once it is dead.
    std::function<void()> on_machine(std::function<void()> event);
    void close(server::ConnectionId connection);

    void send(server::ConnectionId connection, const server::SharedText& message) override;
    void send_to_crowd(const server::Crowd& crowd, const server::SharedText& message) override;
    void expel(server::ConnectionId connection, const char* reason) override;
    void set_reading(server::ConnectionId /*connection*/, bool /*reading*/) override {}  // The hub must cope anyway.
    void measure_lag(server::ConnectionId connection) override;
    void commit(std::shared_ptr<const server::Batch> batch) override;
    void wake_at(Instant time) override;
    void start_job(server::JobId id, server::Job job) override;
    void log(const std::string& /*line*/) override {}
    std::uint64_t random() override { return site_.agenda.dice.below(UINT64_MAX); }
    WallTime wall_time() override;

    void publish(std::optional<server::NodeId> to, std::string message) override { site_.publish(*this, to, message); }
    void flush_soon() override;
    void warn(const std::string& /*line*/) override {}
    Instant now() override { return site_.agenda.now() - time_frozen_; }
    Instant unbroken_time() override { return site_.agenda.now(); }

    Site& site_;
    server::NodeId id_;
    bool is_running_ = true;
    bool is_stopping_ = false;
    bool is_flush_posted_ = false;
    Instant frozen_until_;
    Duration time_frozen_{};
    std::vector<std::function<void()>> put_off_;
    std::uint64_t alarms_ = 0;
    std::uint64_t connections_ = 0;
    std::map<server::ConnectionId, Line> lines_;
    std::map<server::Lane, Pipe> lanes_;
    Pipe from_nats_;
    Pipe from_threads_;
    DatabaseLink link_;
    server::SqlStore store_{link_};
    server::Node node_;
};

}  // namespace gomoku::test
