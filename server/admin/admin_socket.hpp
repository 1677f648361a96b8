#pragma once

#include <functional>

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/net/switchboard.hpp"

namespace gomoku::server {

/// Used as a relative path, because a socket's whole path may have only about 100 bytes.
inline constexpr const char* admin_socket_name = "admin.sock";

/// The host's consoles: connections that speak the protocol, a message to a line, on a Unix socket in the current
/// folder, which only its owner can use.
class AdminSocket {
public:
    /// Stands in for Switchboard::opened.
    using Admit = std::function<ConnectionId(std::shared_ptr<Connection>)>;

    /// Precondition: the current folder is a data folder that this process has locked.
    /// Where the file system has no sockets, it warns and does nothing.
    AdminSocket(boost::asio::io_context& io, Switchboard& switchboard, Admit admit);
    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;
    ~AdminSocket();

private:
    void accept();

    boost::asio::local::stream_protocol::acceptor acceptor_;
    boost::asio::steady_timer retry_;
    Switchboard& switchboard_;
    Admit admit_;
};

}  // namespace gomoku::server
