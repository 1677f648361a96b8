#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "server/store/driver.hpp"

namespace gomoku::server {

/// Where everything is stored: in PostgreSQL if there is a URL, and otherwise in the data folder.
struct StorePlace {
    StorePlace(std::filesystem::path folder, std::optional<std::string> url = std::nullopt)
        : data_folder(std::move(folder)), database(std::move(url)) {}

    /// For messages. It holds no secret.
    std::string name() const;

    /// In the current format, and while a server may be using it. Throws StoreError.
    std::unique_ptr<Driver> open_to_read() const;

    std::filesystem::path data_folder;
    std::optional<std::string> database;
};

}  // namespace gomoku::server
