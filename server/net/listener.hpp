#pragma once

#include <functional>
#include <string>

#include <boost/asio/steady_timer.hpp>

#include "server/net/socket.hpp"

namespace gomoku::server {

class Listener {
public:
    using Handler = std::function<void(Socket)>;

    /// Listens at once; an empty host means every interface. Throws std::runtime_error with a one-line reason.
    Listener(asio::io_context& io, const std::string& host, std::uint16_t port, Handler handler);

    asio::ip::tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }
    void close();

private:
    NetError listen(const asio::ip::tcp::endpoint& endpoint);
    NetError listen_everywhere(std::uint16_t port);
    NetError listen_on_host(const std::string& host, std::uint16_t port);
    void accept();
    void on_accepted(NetError error, Socket socket);

    asio::basic_socket_acceptor<asio::ip::tcp, Socket::executor_type> acceptor_;
    asio::steady_timer retry_;
    Handler handler_;
    bool failing_ = false;
};

}  // namespace gomoku::server
