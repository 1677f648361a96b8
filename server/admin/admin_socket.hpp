#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/steady_timer.hpp>

#include "server/net/switchboard.hpp"

namespace gomoku::server {

/// Takes the admin's commands on a Unix socket in the current folder, which only its owner can use.
class AdminSocket {
public:
    /// Precondition: the current folder is a data folder that this process has locked.
    /// Where the file system has no sockets, it warns and does nothing.
    AdminSocket(boost::asio::io_context& io, Switchboard& switchboard);
    AdminSocket(const AdminSocket&) = delete;
    AdminSocket& operator=(const AdminSocket&) = delete;
    ~AdminSocket();

private:
    void accept();

    boost::asio::local::stream_protocol::acceptor acceptor_;
    boost::asio::steady_timer retry_;
    Switchboard& switchboard_;
};

}  // namespace gomoku::server
