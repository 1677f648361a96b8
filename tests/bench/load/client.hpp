#pragma once

#include <functional>
#include <memory>

#include <boost/asio/io_context.hpp>

#include "proto/message.hpp"

namespace gomoku::bench {

/// A WebSocket to loopback, closed when this is destroyed. A refusal, a malformed message or a lost link throws out
/// of the event loop, and so ends the benchmark.
class Client {
public:
    using Listener = std::function<void(const proto::Message&)>;

    /// Sees each message first, and gives true for one that need not be decoded.
    using Skimmer = std::function<bool(std::string_view)>;

    Client(boost::asio::io_context& io, std::uint16_t port, Listener listener, Skimmer skimmer = {});
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client();

    /// With an id, as the real clients do. It need not wait for the connection.
    void send(const proto::Request& request);

private:
    class Link;
    std::shared_ptr<Link> link_;
};

}  // namespace gomoku::bench
