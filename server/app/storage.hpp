#pragma once

#include <set>

#include "server/app/server.hpp"
#include "server/jobs/workshop.hpp"
#include "server/store/place.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"

namespace gomoku::server {

/// The data folder and the database of a running server, with a connection for each thread that needs one.
class Storage {
public:
    /// Makes the folder the current one. `node` is for one of several servers. Throws StoreError.
    Storage(const ServerConfig& config, std::optional<NodeId> node);
    ~Storage();

    const StorePlace& place() const { return place_; }

    /// For the log.
    std::string description() const;

    /// The same for all servers of one database, and fit for a NATS subject. Empty without PostgreSQL.
    const std::string& service_name() const { return service_name_; }

    /// The whole, or else a node's front.
    Saved take_saved() { return std::move(saved_); }
    Workshop::Stores stores() { return {*writing_, *lookup_, *browsing_, leasing_.get()}; }

    /// From now on, a call gives up on PostgreSQL after a second of silence. It is for the server's end.
    void stop_waiting() { must_stop_ = true; }

private:
    void open_sqlite();
    void open_postgres(std::optional<NodeId> node);
    std::unique_ptr<SqlStore> store_on(std::unique_ptr<Driver> driver, DamageReport report = fail_at_damage);
    void log_once(const std::string& damage);

    DataFolder folder_;
    StorePlace place_;
    std::atomic<bool> must_stop_ = false;
    Saved saved_;
    std::string service_name_;
    std::vector<std::unique_ptr<Driver>> drivers_;
    std::unique_ptr<SqlStore> writing_;
    std::unique_ptr<SqlStore> lookup_;
    std::unique_ptr<SqlStore> browsing_;
    std::unique_ptr<SqlStore> leasing_;
    std::set<std::string> logged_;  ///< Used by the browsing thread alone.
};

}  // namespace gomoku::server
