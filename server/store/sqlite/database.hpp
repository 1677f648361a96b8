#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>

#include "server/core/base/store.hpp"
#include "server/store/driver.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace gomoku::server {

/// The driver for SQLite, and what else a data folder needs of it.
class Database final : public Driver {
public:
    enum class Access : std::uint8_t { read, write, create };

    /// With an empty path, it is a temporary file that goes when it is closed.
    Database(const std::string& path, Access access);

    std::size_t change(std::string_view sql, Parameters parameters) override;
    void select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) override;
    void transact(const std::function<void()>& work) override;

    std::string path() const;

    /// Runs any number of statements.
    void execute(const std::string& sql) const;

    /// The first column of the first row.
    std::int64_t query_integer(const std::string& sql);
    std::string query_text(const std::string& sql);

    /// Replaces all that this database holds.
    void copy_from(const Database& source) const;

    /// From then on, statements fail once the flag is raised. It must outlive them.
    void give_up_when(const std::atomic<bool>& flag) const;

    /// False if the index through which connections share the write-ahead log cannot be made, as on a full disk.
    bool can_share_log() const;

    /// Closing normally moves the write-ahead log into the file. Until this is called, it leaves both alone.
    void allow_changes_on_close() const;

private:
    using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

    sqlite3_stmt* prepare(std::string_view sql);

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
    std::map<std::string, Statement, std::less<>> prepared_;
};

}  // namespace gomoku::server
