#pragma once

#include <filesystem>
#include <string>

namespace gomoku::server {

struct NatsConfig {
    /// One URL, or several of one NATS cluster with commas between. It may hold a password or a token.
    std::string urls;

    // Each is empty where it is not given.
    std::filesystem::path credentials;  ///< A .creds file.
    std::filesystem::path authority;    ///< The certificates to trust.
    std::filesystem::path certificate;  ///< This server's own, with its key.
    std::filesystem::path key;
};

}  // namespace gomoku::server
