#pragma once

#include <set>

#include "server/jobs/workshop.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace gomoku::server {

/// The data folder of a running server, with a connection for each thread that needs one.
class Storage {
public:
    /// Makes the folder the current one. Throws StoreError.
    explicit Storage(const std::filesystem::path& data_folder);

    const std::filesystem::path& path() const { return folder_.path(); }
    Saved take_saved() { return std::move(opened_.saved); }
    Workshop::Stores stores() { return {writing_, lookup_, browsing_}; }

private:
    void log_once(const std::string& damage);

    DataFolder folder_;
    DataFolder::Opened opened_;
    Database for_lookup_{opened_.database.path(), Database::Access::read};
    Database for_browsing_{opened_.database.path(), Database::Access::read};
    SqlStore writing_{opened_.database};
    SqlStore lookup_{for_lookup_};
    SqlStore browsing_{for_browsing_, [this](const std::string& damage) { log_once(damage); }};
    std::set<std::string> logged_;  ///< Used by the browsing thread alone.
};

}  // namespace gomoku::server
