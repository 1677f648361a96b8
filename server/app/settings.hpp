#pragma once

#include "server/app/options.hpp"

namespace gomoku::server {

/// Something that a flag, a variable and a key of the config file can set.
struct Setting {
    std::string name;
    std::string value_name;  ///< For the help. A "LIST" takes values parted by commas, and may be repeated.
    std::string help;
    std::string group = "Settings";

    /// Throws std::invalid_argument, saying what the text should be like.
    std::function<void(const std::string& text)> set;
};

/// All settings that take a value. They write to `options`, whose present values the help gives as the defaults.
std::vector<Setting> settings_of(Options& options);

/// Those of them that name PostgreSQL and NATS. No complaint about them quotes a URL. In service_settings.cpp.
std::vector<Setting> service_settings_of(ServerConfig& server);

}  // namespace gomoku::server
