#include "server/net/http/web_policy.hpp"

#include <algorithm>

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

/// The scheme, host and port as a browser writes them: in lower case, and without a default port.
std::string origin_of(std::string url) {
    for (char& letter : url) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    const auto scheme_end = url.find("://");
    if (scheme_end == std::string::npos) return url;
    url.resize(std::min(url.size(), url.find('/', scheme_end + 3)));
    const std::string_view default_port = url.starts_with("https:") ? ":443" : ":80";
    if (url.ends_with(default_port)) url.resize(url.size() - default_port.size());
    return url;
}

bool is_plain_host(const std::string& host) {
    const auto is_plain = [](unsigned char each) {
        return std::isalnum(each) != 0 || each == '.' || each == '-' || each == ':';
    };
    return !host.empty() && std::ranges::all_of(host, is_plain);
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
    const auto matches = [origin = origin_of(*request.origin)](const std::string& url) {
        return origin_of(url) == origin;
    };
    return matches("http://" + request.host) || matches("https://" + request.host) ||
           std::ranges::any_of(allowed_origins, matches);
}

std::string WebPolicy::socket_sources(const std::string& host) const {
    // A proxy may have replaced the host, and the page is then at one of the allowed origins.
    std::vector<std::string> origins{"http://" + host, "https://" + host};
    std::ranges::transform(allowed_origins, std::back_inserter(origins), origin_of);
    std::string sources;
    for (const std::string& origin : origins) {
        const std::size_t scheme_end = origin.find("://");
        // A policy cannot name an IPv6 address, nor any other odd host.
        const std::string source =
            is_plain_host(origin.substr(scheme_end + 3)) ? origin : origin.substr(0, scheme_end + 1);
        sources.append(sources.empty() ? "ws" : " ws").append(source.substr(std::string_view("http").size()));
    }
    return sources;
}

bool WebPolicy::allows_metrics(const WebRequest& request) const {
    if (!request.forwarded) return request.peer.is_loopback() || is_in(metrics_readers, request.peer);
    return is_trusted_proxy(request.peer) && is_in(metrics_readers, client_of(request));
}

}  // namespace gomoku::server
