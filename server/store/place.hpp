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

    /// True for a folder's file if the folder's last server used PostgreSQL instead.
    bool is_outdated() const;

    /// A scheduled command from before a move to PostgreSQL must not go on saving the old file. Throws StoreError.
    void require_current() const;

    /// Notes in the folder that its server stores here. Throws std::runtime_error.
    void make_current() const;

    /// In the current format, and while a server may be using it. Throws StoreError.
    std::unique_ptr<Driver> open_to_read() const;

    std::filesystem::path data_folder;
    std::optional<std::string> database;
};

}  // namespace gomoku::server
