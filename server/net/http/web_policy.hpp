#pragma once

#include <vector>

#include "server/net/http/web_request.hpp"

namespace gomoku::server {

/// True if it comes from this machine, through no proxy, and under a name that no other site can point here.
bool is_from_own_browser(const WebRequest& request);

/// Whom the server believes, and whom it shows what.
struct WebPolicy {
    std::vector<Subnet> trusted_proxies;
    std::vector<Subnet> metrics_readers;
    std::vector<std::string> allowed_origins;  ///< As URLs; a path is ignored.

    bool is_trusted_proxy(const IpAddress& address) const;

    /// The peer; or, if that is a trusted proxy, the rightmost forwarded address that is not one.
    IpAddress client_of(const WebRequest& request) const;

    /// Browsers let any page open a WebSocket to any host. Only this server's own pages, and allowed ones, may.
    bool allows_origin(const WebRequest& request) const;

    /// For connect-src, where older WebKit does not take 'self' to cover the page's own WebSocket. `host` is the
    /// header.
    std::string socket_sources(const std::string& host) const;

    bool allows_metrics(const WebRequest& request) const;
};

}  // namespace gomoku::server
