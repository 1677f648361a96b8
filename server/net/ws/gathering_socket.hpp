#pragma once

#include <string>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/websocket/teardown.hpp>

#include "server/net/socket.hpp"
#include "server/net/ws/text_frame.hpp"

namespace gomoku::server {

/// The layer under a WebSocket. Bytes are gathered until flush(), so that several messages cost one system call and
/// none costs an asynchronous operation. Every write is taken whole, so those that Beast makes, such as pongs, never
/// land inside a frame.
class GatheringSocket {
public:
    using executor_type = Socket::executor_type;

    /// Precondition: the socket is non-blocking.
    explicit GatheringSocket(Socket socket) : socket_(std::move(socket)) {}

    executor_type get_executor() { return socket_.get_executor(); }
    Socket& next_layer() { return socket_; }

    void gather_text_frame(std::string_view text) { append_text_frame(gathered_, text); }

    /// Sends what has gathered. Gives would_block if the peer has no room for all of it.
    NetError flush() {
        NetError error;
        while (!gathered_.empty() && !error) gathered_.erase(0, socket_.write_some(asio::buffer(gathered_), error));
        if (!error) gathered_.shrink_to_fit();
        return error;
    }

    /// Calls `handler(error)` when all has been sent, but never before it returns. The handler keeps this alive.
    template <typename Handler>
    void async_flush(Handler handler) {
        if (const NetError error = flush(); error != asio::error::would_block) {
            asio::post(get_executor(), [handler = std::move(handler), error]() mutable { handler(error); });
            return;
        }
        socket_.async_wait(Socket::wait_write, [this, handler = std::move(handler)](NetError /*met again*/) mutable {
            async_flush(std::move(handler));
        });
    }

    // What Beast asks of a stream.

    /// Completes only when the bytes have gone, so a peer that pings and does not read cannot pile up pongs.
    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler handler) {
        const std::size_t size = asio::buffer_size(buffers);
        gathered_.resize(gathered_.size() + size);
        asio::buffer_copy(asio::buffer(gathered_) + (gathered_.size() - size), buffers);
        async_flush([handler = std::move(handler), size](NetError error) mutable { handler(error, error ? 0 : size); });
    }

    /// Beast offers two buffers, but the system reads into one more cheaply.
    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        socket_.async_read_some(boost::beast::buffers_front(buffers), std::forward<Handler>(handler));
    }

    template <typename Handler>
    friend void async_teardown(boost::beast::role_type role, GatheringSocket& socket, Handler&& handler) {
        boost::beast::websocket::async_teardown(role, socket.socket_, std::forward<Handler>(handler));
    }

private:
    Socket socket_;
    std::string gathered_;
};

}  // namespace gomoku::server
