#include "server/net/http/web_policy.hpp"

#include <algorithm>

#include "proto/url/url.hpp"

namespace gomoku::server {
namespace {

bool is_in(const std::vector<Subnet>& subnets, const IpAddress& address) {
    return std::ranges::any_of(subnets, [&](const Subnet& subnet) { return subnet.contains(address); });
}

std::string_view trimmed(std::string_view text) {
    while (text.starts_with(' ') || text.starts_with('\t')) text.remove_prefix(1);
    while (text.ends_with(' ') || text.ends_with('\t')) text.remove_suffix(1);
    return text;
}

/// In lower case, as a browser writes an origin.
std::optional<proto::Url> parse_site(std::string url) {
    for (char& letter : url) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return proto::parse_url(url);
}

bool is_plain_host(const std::string& host) {
    const auto is_plain = [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '.' || each == '-' || each == ':';
    };
    return !host.empty() && std::ranges::all_of(host, is_plain);
}

std::string socket_source(bool secure, const std::string& authority) {
    // A policy cannot name an IPv6 address, nor any other odd host.
    return (secure ? "wss:" : "ws:") + (is_plain_host(authority) ? "//" + authority : "");
}

}  // namespace

bool is_from_own_browser(const WebRequest& request) {
    const std::string name = request.host.substr(0, request.host.find(':'));
    const auto address = parse_ip_address(request.host);
    const bool names_loopback = name == "localhost" || name == "0.0.0.0" || (address && address->is_loopback());
    return request.peer.is_loopback() && !request.forwarded && names_loopback;
}

bool WebPolicy::is_trusted_proxy(const IpAddress& address) const {
    return is_in(trusted_proxies, address);
}

IpAddress WebPolicy::client_of(const WebRequest& request) const {
    // Each proxy appends its own peer, so only what a trusted one wrote can be believed.
    IpAddress client = request.peer;
    std::string_view chain = request.forwarded_for;
    while (is_trusted_proxy(client) && !chain.empty()) {
        const auto comma = chain.rfind(',');
        const bool is_first = comma == std::string_view::npos;
        const auto hop = parse_ip_address(trimmed(is_first ? chain : chain.substr(comma + 1)));
        if (!hop) break;
        client = *hop;
        chain = chain.substr(0, is_first ? 0 : comma);
    }
    return client;
}

bool WebPolicy::allows_origin(const WebRequest& request) const {
    if (!request.origin) return true;  // Not a browser.
    const auto page = parse_site(*request.origin);
    if (!page) return false;
    const auto matches = [origin = page->origin()](const std::string& url) {
        const auto site = parse_site(url);
        return site && site->origin() == origin;
    };
    return matches("http://" + request.host) || matches("https://" + request.host) ||
           std::ranges::any_of(allowed_origins, matches);
}

std::string WebPolicy::socket_sources(const std::string& host) const {
    std::string sources = socket_source(false, host) + ' ' + socket_source(true, host);
    // A proxy may have replaced the host, and the page is then at one of the allowed origins.
    for (const std::string& url : allowed_origins) {
        if (const auto site = parse_site(url)) sources += ' ' + socket_source(site->secure, site->authority());
    }
    return sources;
}

bool WebPolicy::allows_metrics(const WebRequest& request) const {
    if (!request.forwarded) return request.peer.is_loopback() || is_in(metrics_readers, request.peer);
    return is_trusted_proxy(request.peer) && is_in(metrics_readers, client_of(request));
}

}  // namespace gomoku::server
