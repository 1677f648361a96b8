#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/url/url.hpp"

namespace gomoku::bot {

/// Its path is that under which a proxy serves it: empty, or with a slash in front and none behind.
struct ServerUrl : proto::Url {
    // What an invite adds.
    std::optional<std::string> room;
    std::optional<std::string> access_code;

    /// The address of the server's page.
    std::string page() const { return origin() + path; }
};

/// Reads HOST, HOST:PORT, or a ws, wss, http or https URL that may end in /ws or be an invite.
std::optional<ServerUrl> parse_server_url(std::string_view text);

std::string invite_link(const std::string& page, const std::string& room,
                        const std::optional<std::string>& access_code);

}  // namespace gomoku::bot
