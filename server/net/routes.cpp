#include "server/net/routes.hpp"

#include "server/core/numbers.hpp"
#include "server/net/metrics.hpp"
#include "server/net/page.hpp"

namespace gomoku::server {
namespace {

std::string_view path_of(std::string_view target) {
    return target.substr(0, target.find('?'));
}

std::string percent_decoded(std::string_view text) {
    std::string decoded;
    while (!text.empty()) {
        const bool is_escape = text.starts_with('%') && text.size() >= 3;
        const auto byte = is_escape ? parse_number<unsigned char>(text.substr(1, 2), 16) : std::nullopt;
        decoded += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return decoded;
}

/// Nothing for a parameter that is absent or empty.
std::optional<std::string> query_value(std::string_view target, std::string_view key) {
    for (auto mark = target.find('?'); mark != std::string_view::npos; mark = target.find('&')) {
        target.remove_prefix(mark + 1);
        const std::string_view pair = target.substr(0, target.find('&'));
        if (pair.size() > key.size() + 1 && pair.starts_with(key) && pair[key.size()] == '=') {
            return percent_decoded(pair.substr(key.size() + 1));
        }
    }
    return std::nullopt;
}

std::optional<std::string> access_code_in(const WebRequest& request) {
    constexpr std::string_view scheme = "Bearer ";
    if (request.authorization.starts_with(scheme)) return request.authorization.substr(scheme.size());
    return query_value(request.target, "access");
}

HttpAnswer list_rooms(const WebRequest& request, const WebPolicy& policy, Hub& hub, Instant now) {
    if (const auto refusal = hub.check_access(household_of(policy.client_of(request)), access_code_in(request), now)) {
        return {.status = refusal->code == proto::ErrorCode::rate_limited ? 429U : 403U,
                .body = refusal->message + '\n'};
    }
    const auto cursor = Lobby::parse_cursor(query_value(request.target, "cursor"));
    if (!cursor) return {.status = 400, .body = "cursor must be the next of an earlier page.\n"};
    return {.content_type = "application/json", .body = proto::encode_room_page(hub.realm().lobby.page(*cursor))};
}

HttpAnswer report_health(const Hub& hub) {
    if (hub.realm().journal.is_stalled()) return {.status = 503, .body = "cannot store; the log says why\n"};
    return {.body = "ok\n"};
}

HttpAnswer report_metrics(const WebRequest& request, const WebPolicy& policy, const Hub& hub) {
    if (!policy.allows_metrics(request)) return {.status = 403, .body = "Metrics are not open to you.\n"};
    return {.content_type = "text/plain; version=0.0.4", .body = render_metrics(hub)};
}

/// Helps a host whose browser is on localhost to an invite that works from another machine.
HttpAnswer list_addresses_for(const WebRequest& request, const Bound& bound) {
    if (!is_from_own_browser(request)) return {.status = 403, .body = "Only the server's own machine may ask.\n"};
    std::string urls;
    for (const std::string& url : urls_for_others(bound, look_around()))
        urls += (urls.empty() ? "\"" : ",\"") + url + '"';
    const std::string loopback_only = bound.is_loopback() ? "true" : "false";
    return {.content_type = "application/json",
            .body = R"({"urls":[)" + urls + R"(],"loopback_only":)" + loopback_only + '}'};
}

}  // namespace

bool is_websocket_route(std::string_view target) {
    return path_of(target) == "/ws";
}

HttpAnswer route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now) {
    const std::string_view path = path_of(request.target);
    if (path == "/healthz") return report_health(hub);
    if (path == "/metrics") return report_metrics(request, policy, hub);
    if (path == "/api/rooms") return list_rooms(request, policy, hub, now);
    if (path == "/api/addresses") return list_addresses_for(request, bound);
    if (auto page = find_page(path)) return std::move(*page);
    if (is_websocket_route(path)) {
        return {.status = 400,
                .body = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n"};
    }
    return {.status = 404, .body = "Not found.\n"};
}

}  // namespace gomoku::server
