#include "server/app/connection_room.hpp"

#include <algorithm>

#include <sys/resource.h>

namespace gomoku::server {
namespace {

/// Kept from the connections, for the database, the admin, and telling the next visitor that the server is full.
constexpr std::size_t spare_descriptors = 32;

std::size_t claim_descriptors(std::size_t wanted) {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return wanted;
    const rlimit raised{limit.rlim_max, limit.rlim_max};
    if (setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
    const std::size_t room = std::max<std::size_t>(limit.rlim_cur, spare_descriptors + 1) - spare_descriptors;
    return std::min(wanted, room);
}

}  // namespace

ConnectionCounter make_room_for_connections(const Limits& limits) {
    return {claim_descriptors(limits.connections),
            limits.rate_limited ? limits.connections_per_address : limits.connections};
}

}  // namespace gomoku::server
