#pragma once

#include <filesystem>

#include "server/admin/ask.hpp"

namespace gomoku::server {

/// Asks the server that runs on this data folder. The first request connects, and makes that folder the current one.
Ask link_to_server(const std::filesystem::path& data_folder);

}  // namespace gomoku::server
