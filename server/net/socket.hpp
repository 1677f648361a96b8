#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>

namespace gomoku::server {

namespace asio = boost::asio;
using NetError = boost::system::error_code;

/// One thread runs all sockets, so they name its executor and do without type erasure and strands.
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

}  // namespace gomoku::server
