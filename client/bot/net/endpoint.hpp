#pragma once

#include "client/bot/net/server_url.hpp"
#include "common/time.hpp"

namespace gomoku::bot {

/// Where a server is, and how to connect to it.
struct Endpoint {
    ServerUrl url;
    std::optional<std::string> ca_file;  ///< Its certificates are trusted in place of the system's.

    /// For connecting, and for silence, halfway through which a ping is sent.
    Duration timeout = std::chrono::seconds(20);
};

}  // namespace gomoku::bot
