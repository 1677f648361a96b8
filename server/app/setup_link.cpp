#include "server/app/setup_link.hpp"

#include "proto/url/url.hpp"

namespace gomoku::server {
namespace {

std::string best_address(const Bound& bound, const Surroundings& surroundings) {
    const auto urls = urls_for_others(bound, surroundings);
    if (!urls.empty()) return urls.front();
    return proto::Url{.host = bound.is_loopback() ? bound.address : "localhost", .port = bound.port}.origin();
}

}  // namespace

std::string setup_link(const std::string& code, const HubConfig& hub, const Bound& bound,
                       const Surroundings& surroundings) {
    const std::string query = hub.access_code ? "?access=" + proto::percent_encoded(*hub.access_code) : "";
    return hub.public_url.value_or(best_address(bound, surroundings)) + "/admin" + query + "#setup=" + code;
}

}  // namespace gomoku::server
