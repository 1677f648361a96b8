#include "server/net/routes.hpp"

namespace gomoku::server {
namespace {

/// For whoever opens an invite in a browser.
constexpr std::string_view directions =
    "This is a Gomoku server. To play or watch, paste this page's address into the Server field of gomoku-client.\n"
    "这是一个五子棋服务器。要对弈或观战，请把本页地址粘贴到 gomoku-client 的“服务器”一栏。\n";

std::string_view path_of(std::string_view target) {
    return target.substr(0, target.find('?'));
}

/// Nothing for a parameter that is absent or empty.
std::optional<std::string> query_value(std::string_view target, std::string_view key) {
    for (auto mark = target.find('?'); mark != std::string_view::npos; mark = target.find('&')) {
        target.remove_prefix(mark + 1);
        const std::string_view pair = target.substr(0, target.find('&'));
        if (pair.size() > key.size() + 1 && pair.starts_with(key) && pair[key.size()] == '=') {
            return std::string(pair.substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

HttpAnswer list_rooms(std::string_view target, const Lobby& lobby) {
    const auto cursor = Lobby::parse_cursor(query_value(target, "cursor"));
    if (!cursor) return {.status = 400, .body = "cursor must be the next of an earlier page.\n"};
    return {.content_type = "application/json", .body = proto::encode_room_page(lobby.page(*cursor))};
}

}  // namespace

bool is_websocket_route(std::string_view target) {
    return path_of(target) == "/ws";
}

HttpAnswer route(std::string_view target, const Lobby& lobby) {
    const std::string_view path = path_of(target);
    if (path == "/healthz") return {.body = "ok\n"};
    if (path == "/api/rooms") return list_rooms(target, lobby);
    if (path == "/" || path.starts_with("/r/")) return {.body = std::string(directions)};
    if (is_websocket_route(target)) {
        return {.status = 400,
                .body = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n"};
    }
    return {.status = 404, .body = "Not found.\n"};
}

}  // namespace gomoku::server
