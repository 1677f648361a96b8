#pragma once

#include <deque>

#include "server/net/socket.hpp"
#include "server/net/ws/connection.hpp"

namespace gomoku::server {

/// Decides when connections write: after the input at hand, so that all it caused for one peer goes together. A crowd
/// is served in slices, between which other inputs, and the messages that they cause, get their turn.
class WriteQueue {
public:
    /// About half a millisecond's work.
    static constexpr std::size_t crowd_slice = 64;

    explicit WriteQueue(asio::io_context& io) : io_(io) {}

    void send(const std::shared_ptr<Connection>& connection, const SharedText& message);
    void send_as_one_of_a_crowd(const std::shared_ptr<Connection>& connection, const SharedText& message);

private:
    void schedule();
    void write_slice();

    asio::io_context& io_;
    std::vector<std::shared_ptr<Connection>> urgent_;
    std::deque<std::shared_ptr<Connection>> crowd_;
    bool is_scheduled_ = false;
};

}  // namespace gomoku::server
