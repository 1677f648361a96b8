#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/core/hub.hpp"

namespace gomoku::server {

struct Options {
    std::string host;  ///< Empty for every interface.
    std::uint16_t port = 8080;
    std::string log_level = "info";
    HubConfig hub;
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
