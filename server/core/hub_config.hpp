#pragma once

#include <optional>
#include <string>

#include "server/core/base/limits.hpp"

namespace gomoku::server {

struct HubConfig {
    Limits limits;
    std::optional<std::string> public_url;
    std::optional<std::string> access_code;
    bool chat = true;
};

}  // namespace gomoku::server
