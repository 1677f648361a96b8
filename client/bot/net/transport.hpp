#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include <boost/asio/buffer.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/beast/core/role.hpp>

#include "client/bot/net/endpoint.hpp"

namespace gomoku::bot {

/// A TCP connection, with or without TLS, as one of Asio's streams. Beast is slow to compile: with this beneath it, it
/// is instantiated once and not twice, and TLS once and not for each of Beast's handlers.
class Transport {
public:
    using executor_type = boost::asio::io_context::executor_type;
    using OnConnect = std::function<void(const std::optional<std::string>& failure)>;

    Transport(boost::asio::io_context& context, Endpoint endpoint);

    /// With TLS, the certificate must be trusted and name the host.
    void connect(OnConnect done);
    void close();

    executor_type get_executor() const { return executor_; }

    template <typename Buffers, typename Handler>
    void async_read_some(const Buffers& buffers, Handler handler) {
        boost::asio::mutable_buffer space;
        const auto end = boost::asio::buffer_sequence_end(buffers);
        for (auto next = boost::asio::buffer_sequence_begin(buffers); next != end && space.size() == 0; ++next) {
            space = *next;
        }
        read(space, copyable(std::move(handler)));
    }

    template <typename Buffers, typename Handler>
    void async_write_some(const Buffers& buffers, Handler handler) {
        std::string bytes(boost::asio::buffer_size(buffers), '\0');
        boost::asio::buffer_copy(boost::asio::buffer(bytes), buffers);
        write(std::move(bytes), copyable(std::move(handler)));
    }

    // How Beast closes a stream that it does not know.

    friend void beast_close_socket(Transport& transport) { transport.close(); }

    template <typename Handler>
    friend void async_teardown(boost::beast::role_type /*role*/, Transport& transport, Handler handler) {
        transport.close();
        boost::asio::post(transport.executor_,
                          [handler = std::move(handler)]() mutable { handler(boost::system::error_code()); });
    }

private:
    class Wire;
    using OnTransfer = std::function<void(boost::system::error_code, std::size_t)>;

    template <typename Handler>
    static OnTransfer copyable(Handler handler) {
        return [shared = std::make_shared<Handler>(std::move(handler))](boost::system::error_code error,
                                                                        std::size_t size) { (*shared)(error, size); };
    }

    void read(boost::asio::mutable_buffer space, OnTransfer done);
    void write(std::string bytes, OnTransfer done);

    executor_type executor_;
    std::shared_ptr<Wire> wire_;
};

}  // namespace gomoku::bot
