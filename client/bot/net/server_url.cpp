#include "client/bot/net/server_url.hpp"

#include <algorithm>

#include "client/bot/text.hpp"
#include "proto/codes.hpp"

namespace gomoku::bot {
namespace {

constexpr std::uint16_t gomoku_port = 8080;

std::optional<proto::Url> parse_url_or_host(std::string_view text) {
    if (text.find("://") < text.find_first_of("?#")) return proto::parse_url(text);
    auto url = proto::parse_url("http://" + std::string(text), gomoku_port);
    if (url) url->secure = url->port == proto::https_port;
    return url;
}

}  // namespace

std::optional<ServerUrl> parse_server_url(std::string_view text) {
    if (!std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; })) return std::nullopt;
    const auto url = parse_url_or_host(text);
    if (!url || url->port == 0) return std::nullopt;

    ServerUrl server{*url, std::nullopt, proto::query_parameter(url->query, "access")};
    auto parts = split(url->path, "/");
    if (parts.size() >= 2 && parts[parts.size() - 2] == "r") {
        server.room = proto::parse_room_code(parts.back());
        if (!server.room) return std::nullopt;
        parts.resize(parts.size() - 2);
    } else if (!parts.empty() && parts.back() == "ws") {
        parts.pop_back();
    }
    server.path.clear();
    for (const std::string_view part : parts) server.path.append("/").append(part);
    return server;
}

std::string invite_link(const std::string& page, const std::string& room,
                        const std::optional<std::string>& access_code) {
    return page + "/r/" + room + (access_code ? "?access=" + proto::percent_encoded(*access_code) : "");
}

}  // namespace gomoku::bot
