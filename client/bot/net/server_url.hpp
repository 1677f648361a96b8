#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::bot {

struct ServerUrl {
    bool secure = false;
    std::string host;  ///< An IPv6 address has no brackets here.
    std::uint16_t port = 0;
    std::string path;  ///< Under which a proxy serves it. Empty, or with a slash in front and none behind.

    // What an invite adds.
    std::optional<std::string> room;
    std::optional<std::string> access_code;

    /// The host, and the port unless it is the scheme's own.
    std::string authority() const;

    /// The address of the server's page.
    std::string page() const;
};

/// Reads HOST, HOST:PORT, or a ws, wss, http or https URL that may end in /ws or be an invite.
std::optional<ServerUrl> parse_server_url(std::string_view text);

std::string invite_link(const std::string& page, const std::string& room,
                        const std::optional<std::string>& access_code);

}  // namespace gomoku::bot
