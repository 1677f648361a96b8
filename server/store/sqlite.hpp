#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

// Just enough of SQLite's C interface, with ownership and exceptions.

namespace gomoku::server {

/// Whatever goes wrong with the data folder or the database. Its text is one line.
class StoreError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Database {
public:
    enum class Access : std::uint8_t { read, write, create };

    Database(const std::string& path, Access access);

    sqlite3* handle() const { return handle_.get(); }
    std::string path() const;
    void execute(const std::string& sql) const;

    /// The first column of the first row.
    std::int64_t query_integer(const std::string& sql) const;
    std::string query_text(const std::string& sql) const;

    /// False if the index through which connections share the write-ahead log cannot be made, as on a full disk.
    bool can_share_log() const;

    /// Closing normally moves the write-ahead log into the file. Until this is called, it leaves both alone.
    void allow_changes_on_close() const;

private:
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

/// Rolls back unless it is committed.
class Transaction {
public:
    explicit Transaction(const Database& database) : database_(database) { database.execute("BEGIN IMMEDIATE"); }
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit() const { database_.execute("COMMIT"); }

private:
    const Database& database_;
};

class Statement {
public:
    using Bytes = std::span<const unsigned char>;

    Statement(const Database& database, const std::string& sql);

    /// Runs a statement that gives no rows, with these values for its parameters.
    template <typename... Values>
    void run(const Values&... values) {
        bind_all(values...);
        next_row();
    }

    /// Text and bytes are not copied, and must last until the last row.
    template <typename... Values>
    void bind_all(const Values&... values) {
        int index = 0;
        (bind(++index, values), ...);
    }

    /// False after the last row, or throws; either way the statement is then ready to be run again.
    bool next_row();

    // The columns of the current row, from 0. Views last until the next row.
    std::int64_t integer(int column) const;
    std::optional<std::int64_t> optional_integer(int column) const;
    std::string_view text(int column) const;

private:
    void bind(int index, std::optional<std::int64_t> value);
    void bind(int index, std::string_view text);
    void bind(int index, Bytes bytes);

    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> handle_;
};

}  // namespace gomoku::server
