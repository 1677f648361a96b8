#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/core/admin_command.hpp"

namespace gomoku::server {

/// Takes the admin's commands on a Unix socket in the current folder, which only its owner can use.
class AdminSocket {
public:
    using Obey = std::function<void(const AdminCommand&, const AdminReply&)>;

    /// Precondition: the current folder is a data folder that this process has locked.
    /// Where the file system has no sockets, it warns and does nothing.
    AdminSocket(boost::asio::io_context& io, Obey obey);
    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;
    ~AdminSocket();

private:
    void accept();

    boost::asio::local::stream_protocol::acceptor acceptor_;
    boost::asio::steady_timer retry_;
    Obey obey_;
};

}  // namespace gomoku::server
