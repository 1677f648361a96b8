#include "server/net/http/routes.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "server/net/http/archive_routes.hpp"
#include "server/net/http/metrics.hpp"
#include "server/net/http/page.hpp"

namespace gomoku::server {
namespace {

std::optional<std::string> access_code_in(const WebRequest& request) {
    constexpr std::string_view scheme = "Bearer ";
    if (boost::algorithm::istarts_with(request.authorization, scheme))
        return boost::algorithm::trim_left_copy(request.authorization.substr(scheme.size()));
    return request.parameter("access");
}

HttpAnswer refuse_entry(const proto::Error& refusal) {
    return {.status = refusal.code == proto::ErrorCode::rate_limited ? 429U : 403U, .body = refusal.message + '\n'};
}

HttpAnswer list_rooms(const WebRequest& request, const std::string& address, Hub& hub, Instant now) {
    if (const auto refusal = hub.check_access(address, access_code_in(request), now)) return refuse_entry(*refusal);
    const auto cursor = Lobby::parse_cursor(request.parameter("cursor"));
    if (!cursor) return {.status = 400, .body = "cursor must be the next of an earlier page.\n"};
    return {.content_type = "application/json", .body = proto::encode_room_page(hub.realm().lobby.page(*cursor))};
}

HttpAnswer report_health(const Hub& hub) {
    if (hub.is_halted()) return {.status = 503, .body = "cannot store; the log says why\n"};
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

HttpAnswer answer_from_memory(const WebRequest& request, const std::string& address, const WebPolicy& policy,
                              const Bound& bound, Hub& hub, Instant now) {
    const auto path = request.path();
    if (path == "/healthz") return report_health(hub);
    if (path == "/metrics") return report_metrics(request, policy, hub);
    if (path == "/api/rooms") return list_rooms(request, address, hub, now);
    if (path == "/api/addresses") return list_addresses_for(request, bound);
    if (path == "/api/site")
        return HttpAnswer{.content_type = "application/json",
                          .body = proto::encode_site(hub.realm().config.public_url)};
    if (auto page = find_page(path, request.accepts_gzip)) return std::move(*page);
    if (path == websocket_path) {
        return HttpAnswer{.status = 400,
                          .body = "This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n"};
    }
    return HttpAnswer{.status = 404, .body = "Not found.\n"};
}

}  // namespace

void route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now,
           const HttpReply& reply) {
    const std::string address = household_of(policy.client_of(request));
    if (!is_archive_path(request.path())) {
        reply(answer_from_memory(request, address, policy, bound, hub, now));
        return;
    }
    Verdict refusal = hub.check_access(address, access_code_in(request), now);
    if (!refusal) refusal = hub.admit_archive_query(address, now);
    if (refusal) {
        reply(refuse_entry(*refusal));
    } else {
        route_archive(request, address, hub.jobs(), reply);
    }
}

}  // namespace gomoku::server
