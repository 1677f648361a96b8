#pragma once

#include <atomic>

#include "server/cluster/node.hpp"
#include "server/nats/nats_link.hpp"
#include "server/net/socket.hpp"

namespace gomoku::server {

/// Joins a Node to NATS and to the event loop.
class Membership final : private Wire {
public:
    /// What comes from NATS while this many bytes wait for the game thread is dropped, and mended as any gap is.
    static constexpr std::size_t most_waiting_bytes = std::size_t{256} * 1024 * 1024;

    struct Terms {
        NodeId id{};
        const HubConfig& hub;
        const NatsConfig& nats;
        const std::string& service;
    };

    /// Throws std::runtime_error if NATS is out of reach.
    Membership(const Terms& terms, Saved saved, asio::io_context& io, Effects& effects, std::function<Instant()> now);

    Node& node() { return node_; }

private:
    void publish(std::optional<NodeId> to, std::string message) override { link_.publish(to, std::move(message)); }
    void flush_soon() override;
    void warn(const std::string& line) override;
    Instant now() override { return now_(); }
    Instant unbroken_time() override;

    /// On the link's thread.
    void receive(std::string message);

    asio::io_context& io_;
    std::function<Instant()> now_;
    bool is_flush_posted_ = false;
    std::atomic<std::size_t> waiting_bytes_ = 0;
    Node node_;
    NatsLink link_;
};

}  // namespace gomoku::server
