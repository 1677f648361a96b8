#pragma once

#include "server/core/hub_config.hpp"
#include "server/net/address/addresses.hpp"

namespace gomoku::server {

/// The page on which this code makes the first admin. The code is in the fragment, which no proxy's log sees.
std::string setup_link(const std::string& code, const HubConfig& hub, const Bound& bound,
                       const Surroundings& surroundings);

}  // namespace gomoku::server
