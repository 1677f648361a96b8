#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "server/core/admin_command.hpp"

// On the admin socket, one line goes in. Back comes "ok" or "error" on a line, and then text until the end.

namespace gomoku::server {

/// Used as a relative path, because a socket's whole path may have only about 100 bytes.
inline constexpr const char* admin_socket_name = "admin.sock";

/// The command, or why the line is none.
std::variant<AdminCommand, AdminAnswer> parse_admin_command(const std::string& line);

/// Sends a line to the server that runs on this data folder, which becomes the current folder.
AdminAnswer ask_server(const std::filesystem::path& data_folder, const std::string& line);

}  // namespace gomoku::server
