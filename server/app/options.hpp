#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/admin/admin_line.hpp"
#include "server/app/export.hpp"
#include "server/app/server.hpp"

namespace gomoku::server {

enum class Command : std::uint8_t { serve, backup, restore, copy, export_games, admin };

struct Options {
    Command command = Command::serve;
    std::string operand;  ///< The file of a backup, restore or export.
    AdminLine admin;
    ExportOptions exporting;
    ServerConfig server;
    std::string log_level = "info";
    std::string log_format = "text";
};

/// What --help or --version asks to have printed.
struct Information {
    std::string text;
};

/// Looks up an environment variable.
using Environment = std::function<std::optional<std::string>(const std::string& name)>;

/// Takes each setting from its flag, else from its GOMOKU_* variable, else from the config file.
/// Throws std::runtime_error with a one-line reason.
std::variant<Options, Information> read_options(std::vector<std::string> arguments, const Environment& environment);

}  // namespace gomoku::server
