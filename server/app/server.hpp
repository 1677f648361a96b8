#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "server/app/backup_schedule.hpp"
#include "server/core/hub_config.hpp"
#include "server/nats/nats_config.hpp"
#include "server/net/address/addresses.hpp"
#include "server/net/http/web_policy.hpp"

namespace gomoku::server {

struct ServerConfig {
    std::string host;  ///< Empty for every interface.
    std::uint16_t port = 8080;
    std::filesystem::path data;
    std::optional<std::string> database;  ///< PostgreSQL's URL, which may hold a password.
    std::optional<NatsConfig> nats;       ///< Only with a database.
    HubConfig hub;
    std::vector<std::string> analysis_engine;  ///< Its command, or nothing.
    WebPolicy web;
    BackupSchedule backups;
};

/// `setup_code` is there while the server has no admin.
using OnReady = std::function<void(const Bound&, const std::optional<std::string>& setup_code)>;

/// Serves on the calling thread until SIGINT or SIGTERM, with the data folder as the current one. `on_ready` is
/// called once clients can connect. Throws std::runtime_error with a one-line reason if it cannot start.
void run_server(const ServerConfig& config, const OnReady& on_ready);

}  // namespace gomoku::server
