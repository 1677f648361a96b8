#pragma once

#include <optional>
#include <string>
#include <variant>

// Work for a request that is too slow for the game thread.

namespace gomoku::server {

/// Finds a hash that the password matches: `known_hash` if it does, or a new one if none is given.
struct PasswordJob {
    std::string password;
    std::optional<std::string> known_hash;
};

struct QrJob {
    std::string text;
};

using Job = std::variant<PasswordJob, QrJob>;

/// Empty where a request needed no job, or its password matched no hash.
struct JobResult {
    std::optional<std::string> password_hash;
    std::string qr_message;
};

}  // namespace gomoku::server
