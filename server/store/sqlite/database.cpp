#include "server/store/sqlite/database.hpp"

#include <algorithm>
#include <system_error>

#include <sqlite3.h>

#include "common/overloaded.hpp"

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

int bind(sqlite3_stmt* statement, int index, const Parameter& parameter) {
    const Overloaded bind_value{
        [&](std::optional<std::int64_t> number) {
            return number ? sqlite3_bind_int64(statement, index, *number) : sqlite3_bind_null(statement, index);
        },
        [&](std::optional<std::string_view> text) {
            if (!text) return sqlite3_bind_null(statement, index);
            return sqlite3_bind_text64(statement, index, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
        },
        [&](std::optional<Bytes> bytes) {
            if (!bytes) return sqlite3_bind_null(statement, index);
            return sqlite3_bind_blob64(statement, index, bytes->data(), bytes->size(), SQLITE_STATIC);
        },
    };
    return std::visit(bind_value, parameter);
}

/// One run of a statement. However that ends, the statement is then ready for the next, and holds no lock.
class Cursor final : public Row {
public:
    Cursor(sqlite3_stmt* statement, Parameters parameters) : statement_(statement, sqlite3_reset) {
        int index = 0;
        for (const Parameter& parameter : parameters)
            check(bind(statement, ++index, parameter), sqlite3_db_handle(statement));
    }

    bool next_row() const {
        if (sqlite3_step(statement_.get()) == SQLITE_ROW) return true;
        check(sqlite3_reset(statement_.get()), sqlite3_db_handle(statement_.get()));  // It repeats the step's error.
        return false;
    }

    bool is_null(int column) const override { return sqlite3_column_type(statement_.get(), column) == SQLITE_NULL; }
    std::int64_t integer(int column) const override { return sqlite3_column_int64(statement_.get(), column); }

    std::string_view text(int column) const override {
        const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
        return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
    }

private:
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
};

}  // namespace

Database::Database(const std::string& path, Access access) : handle_(nullptr, sqlite3_close_v2) {
    // Counting its memory takes a lock for each allocation. This has an effect only before SQLite's first use.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    // One thread at a time uses a connection, so it needs no mutex.
    const int code = sqlite3_open_v2(path.c_str(), &opened, flags_for(access) | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    check(code, opened);
    check(sqlite3_db_config(opened, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr), opened);
    check(sqlite3_busy_timeout(opened, busy_timeout_ms), opened);
}

std::size_t Database::change(std::string_view sql, Parameters parameters) {
    Cursor(prepare(sql), parameters).next_row();
    return sqlite3_changes(handle_.get());
}

void Database::select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) {
    for (const Cursor cursor(prepare(sql), parameters); cursor.next_row();) visit(cursor);
}

void Database::transact(const std::function<void()>& work) {
    change("BEGIN IMMEDIATE", {});
    try {
        work();
        change("COMMIT", {});
    } catch (...) {
        // After some errors, a full disk among them, SQLite has rolled back by itself.
        if (sqlite3_get_autocommit(handle_.get()) == 0)
            sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

std::string Database::path() const {
    return sqlite3_db_filename(handle_.get(), "main");
}

void Database::execute(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr), handle_.get());
}

std::int64_t Database::query_integer(const std::string& sql) {
    const Cursor cursor(prepare(sql), {});
    if (!cursor.next_row()) throw StoreError("no result for " + sql);
    return cursor.integer(0);
}

std::string Database::query_text(const std::string& sql) {
    const Cursor cursor(prepare(sql), {});
    if (!cursor.next_row()) throw StoreError("no result for " + sql);
    return std::string(cursor.text(0));
}

void Database::copy_from(const Database& source) const {
    sqlite3_backup* backup = sqlite3_backup_init(handle_.get(), "main", source.handle_.get(), "main");
    if (backup == nullptr) check(sqlite3_errcode(handle_.get()), handle_.get());
    const int code = sqlite3_backup_step(backup, -1);
    check(sqlite3_backup_finish(backup), handle_.get());
    if (code != SQLITE_DONE) throw StoreError(sqlite3_errstr(code));
}

void Database::give_up_when(const std::atomic<bool>& flag) const {
    constexpr int steps_between_looks = 10'000;
    const auto is_raised = [](void* raised) { return static_cast<const std::atomic<bool>*>(raised)->load() ? 1 : 0; };
    sqlite3_progress_handler(handle_.get(), steps_between_looks, is_raised, const_cast<std::atomic<bool>*>(&flag));
}

bool Database::can_share_log() const {
    if (sqlite3_exec(handle_.get(), "PRAGMA user_version", nullptr, nullptr, nullptr) == SQLITE_OK) return true;
    const int code = sqlite3_extended_errcode(handle_.get());
    return code != SQLITE_IOERR_SHMOPEN && code != SQLITE_IOERR_SHMSIZE;
}

void Database::allow_changes_on_close() const {
    check(sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr), handle_.get());
}

sqlite3_stmt* Database::prepare(std::string_view sql) {
    if (const auto found = prepared_.find(sql); found != prepared_.end()) return found->second.get();
    // To SQLite $2 is a name, which it numbers by its place in the text.
    std::string numbered(sql);
    std::ranges::replace(numbered, '$', '?');
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v2(handle_.get(), numbered.c_str(), -1, &statement, nullptr), handle_.get());
    return prepared_.emplace(sql, Statement(statement, sqlite3_finalize)).first->second.get();
}

}  // namespace gomoku::server
