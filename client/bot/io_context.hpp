#pragma once

#include <boost/asio/io_context.hpp>

namespace gomoku::bot {

/// Asio's, under a name that can be declared without it.
struct IoContext : boost::asio::io_context {
    IoContext() : io_context(1) {}
};

}  // namespace gomoku::bot
