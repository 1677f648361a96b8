#include "server/net/http/routes.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "server/net/http/archive_routes.hpp"
#include "server/net/http/metrics.hpp"
#include "server/net/http/page.hpp"
#include "server/net/http/player_routes.hpp"
#include "server/net/http/tournament_routes.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view rooms_path = "/api/rooms";

std::optional<std::string> access_code_in(const WebRequest& request) {
    constexpr std::string_view scheme = "Bearer ";
    if (boost::algorithm::istarts_with(request.authorization, scheme))
        return boost::algorithm::trim_left_copy(request.authorization.substr(scheme.size()));
    return request.parameter("access");
}

HttpAnswer refuse_entry(const proto::Error& refusal) {
    return {.status = refusal.code == proto::ErrorCode::rate_limited ? 429U : 403U, .body = refusal.message + '\n'};
}

/// The store is asked only where it matters who asks.
Routed route_rooms(const WebRequest& request, const Realm& realm) {
    const auto cursor = Lobby::parse_cursor(request.parameter("cursor"));
    if (!cursor) throw BadParameter("cursor must be the next of an earlier page");
    const auto list = [cursor](Circle circle, const Realm& current) {
        return json_answer(proto::encode_room_page(current.lobby.page(circle, *cursor)));
    };
    if (realm.config.guests && request.token.empty()) return list(std::nullopt, realm);
    return Query{[list](const Inquiry& inquiry) -> Finish { return std::bind_front(list, circle_of(*inquiry.asker)); }};
}

Routed route_api(const WebRequest& request, const Realm& realm) {
    try {
        if (request.path() == rooms_path) return route_rooms(request, realm);
        if (auto routed = route_archive(request)) return std::move(*routed);
        if (auto routed = route_tournaments(request, realm)) return std::move(*routed);
        return route_players(request).value_or(failure(404, "Not found"));
    } catch (const BadParameter& fault) {
        return failure(400, fault.what());
    }
}

HttpAnswer report_health(const Hub& hub) {
    if (hub.is_halted()) return {.status = 503, .body = "cannot store; the log says why\n"};
    return {.body = "ok\n"};
}

HttpAnswer report_readiness(const Hub& hub) {
    const auto report = hub.realm().cluster.report();
    if (report && !report->hindrance.empty()) return {.status = 503, .body = report->hindrance + '\n'};
    return report_health(hub);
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

HttpAnswer answer_from_memory(const WebRequest& request, const WebPolicy& policy, const Bound& bound, const Hub& hub) {
    const auto path = request.path();
    if (path == "/healthz") return report_health(hub);
    if (path == "/readyz") return report_readiness(hub);
    if (path == "/livez") return {.body = "ok\n"};
    if (path == "/metrics") return report_metrics(request, policy, hub);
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

bool is_about_play(std::string_view path) {
    const auto begins_it = [path](std::string_view start) { return path.starts_with(start); };
    return path == rooms_path ||
           std::ranges::any_of(
               std::array{"/api/games", "/api/players", "/api/leaderboard", "/api/me", "/api/tournaments"}, begins_it);
}

void route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now,
           const HttpReply& reply) {
    if (!is_about_play(request.path())) {
        reply(answer_from_memory(request, policy, bound, hub));
        return;
    }
    const std::string address = household_of(policy.client_of(request));
    if (const auto refusal = hub.check_access(address, access_code_in(request), now)) {
        reply(refuse_entry(*refusal));
        return;
    }
    const Routed routed = route_api(request, hub.realm());
    if (const auto* answer = std::get_if<HttpAnswer>(&routed)) {
        reply(*answer);
    } else if (const auto refusal = hub.admit_archive_query(address, now)) {
        reply(refuse_entry(*refusal));
    } else {
        run_query(std::get<Query>(routed), request, address, hub, reply);
    }
}

}  // namespace gomoku::server
