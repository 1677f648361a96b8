#pragma once

#include <optional>
#include <string>

#include "proto/people_vocabulary.hpp"
#include "server/core/base/limits.hpp"

namespace gomoku::server {

struct HubConfig {
    Limits limits;
    std::optional<std::string> public_url;
    std::optional<std::string> access_code;
    bool chat = true;
    bool analysis = true;
    proto::Registration registration = proto::Registration::open;
    bool guests = true;  ///< Otherwise they can only register.
};

}  // namespace gomoku::server
