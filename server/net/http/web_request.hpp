#pragma once

#include <optional>
#include <string>

#include "server/net/address/ip_address.hpp"

namespace gomoku::server {

inline constexpr std::string_view websocket_path = "/ws";

/// What matters of an HTTP request.
struct WebRequest {
    IpAddress peer;
    std::string target;  ///< The path with its query.
    std::string host;
    std::optional<std::string> origin;
    std::string authorization;
    std::string token;          ///< A player's, from its own header.
    std::string forwarded_for;  ///< All X-Forwarded-For headers, joined by commas.
    bool forwarded = false;     ///< It has some header that proxies add.
    bool accepts_gzip = false;

    std::string_view path() const;

    /// A parameter of the query, decoded. Nothing for one that is absent or empty.
    std::optional<std::string> parameter(std::string_view key) const;
};

}  // namespace gomoku::server
