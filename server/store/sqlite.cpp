#include "server/store/sqlite.hpp"

#include <system_error>

#include <sqlite3.h>

namespace gomoku::server {
namespace {

/// A backup can hold a lock for a moment.
constexpr int busy_timeout_ms = 2000;

void check(int code, sqlite3* database) {
    if (code == SQLITE_OK) return;
    std::string reason = sqlite3_errmsg(database);
    // SQLite's own words for a full disk or a lack of rights can be as vague as "disk I/O error".
    const int cause = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(database) : 0;
    if (cause != 0) reason += " (" + std::generic_category().message(cause) + ')';
    throw StoreError(reason);
}

int flags_for(Database::Access access) {
    if (access == Database::Access::read) return SQLITE_OPEN_READONLY;
    return access == Database::Access::write ? SQLITE_OPEN_READWRITE : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
}

Statement first_row(const Database& database, const std::string& sql) {
    Statement statement(database, sql);
    if (!statement.next_row()) throw StoreError("no result for " + sql);
    return statement;
}

}  // namespace

Database::Database(const std::string& path, Access access) : handle_(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    // One thread at a time uses a connection, so it needs no mutex.
    const int code = sqlite3_open_v2(path.c_str(), &opened, flags_for(access) | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    check(code, opened);
    check(sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr), opened);
    check(sqlite3_busy_timeout(opened, busy_timeout_ms), opened);
}

std::string Database::path() const {
    return sqlite3_db_filename(handle(), "main");
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle(), sql.c_str(), nullptr, nullptr, nullptr), handle());
}

std::int64_t Database::query_integer(const std::string& sql) const {
    return first_row(*this, sql).integer(0);
}

std::string Database::query_text(const std::string& sql) const {
    return std::string(first_row(*this, sql).text(0));
}

bool Database::can_share_log() const {
    if (sqlite3_exec(handle(), "PRAGMA user_version", nullptr, nullptr, nullptr) == SQLITE_OK) return true;
    const int code = sqlite3_extended_errcode(handle());
    return code != SQLITE_IOERR_SHMOPEN && code != SQLITE_IOERR_SHMSIZE;
}

void Database::allow_changes_on_close() const {
    check(sqlite3_db_config(handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr), handle());
}

Transaction::~Transaction() {
    // After some errors, a full disk among them, SQLite has rolled back by itself.
    if (sqlite3_get_autocommit(database_.handle()) == 0) {
        sqlite3_exec(database_.handle(), "ROLLBACK", nullptr, nullptr, nullptr);
    }
}

Statement::Statement(const Database& database, const std::string& sql) : handle_(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(database.handle(), sql.c_str(), -1, &prepared, nullptr), database.handle());
    handle_.reset(prepared);
}

bool Statement::next_row() {
    if (sqlite3_step(handle_.get()) == SQLITE_ROW) return true;
    check(sqlite3_reset(handle_.get()), sqlite3_db_handle(handle_.get()));  // It repeats the step's error, if any.
    return false;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(handle_.get(), column);
}

std::optional<std::int64_t> Statement::optional_integer(int column) const {
    if (sqlite3_column_type(handle_.get(), column) == SQLITE_NULL) return std::nullopt;
    return integer(column);
}

std::string_view Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(handle_.get(), column));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column))};
}

void Statement::bind(int index, std::optional<std::int64_t> value) {
    sqlite3_stmt* statement = handle_.get();
    check(value ? sqlite3_bind_int64(statement, index, *value) : sqlite3_bind_null(statement, index),
          sqlite3_db_handle(statement));
}

void Statement::bind(int index, std::string_view text) {
    check(sqlite3_bind_text64(handle_.get(), index, text.data(), text.size(), SQLITE_STATIC, SQLITE_UTF8),
          sqlite3_db_handle(handle_.get()));
}

void Statement::bind(int index, Bytes bytes) {
    check(sqlite3_bind_blob64(handle_.get(), index, bytes.data(), bytes.size(), SQLITE_STATIC),
          sqlite3_db_handle(handle_.get()));
}

}  // namespace gomoku::server
