#include "server/store/postgres/transfer.hpp"

#include "server/store/columns.hpp"
#include "server/store/tables.hpp"

namespace gomoku::server {
namespace {

/// The table's sequence in PostgreSQL, or else NULL. $1 is the table, and $2 its key.
constexpr std::string_view sequence_of_table = "pg_get_serial_sequence($1, $2)::regclass";

void replace_rows(const StoredTable& table, Driver& source, Driver& target) {
    target.post("DELETE FROM " + table.name, {});
    for (StoredTable::Rows rows = table.read_first(source); !rows.empty(); rows = table.read_after(source, rows.back()))
        table.insert(target, rows);
}

/// No number is given twice, even if its row has gone.
void continue_numbers(const StoredTable& table, Database& source, Postgres& target) {
    const std::string& key = table.key_name();
    const auto last = select_ids<std::int64_t>(
        source,
        "SELECT max(" + key + ") FROM " + table.name + " UNION ALL SELECT seq FROM sqlite_sequence WHERE name = $1",
        {table.name});
    target.post(std::string("SELECT setval(").append(sequence_of_table) + ", greatest($3, 1), $3 > 0)",
                {table.name, key, std::ranges::max(last)});
}

void continue_numbers(const StoredTable& table, Postgres& source, Database& target) {
    const auto last =
        select_ids<std::int64_t>(source, std::string("SELECT pg_sequence_last_value(").append(sequence_of_table) + ')',
                                 {table.name, table.key_name()});
    target.change("DELETE FROM sqlite_sequence WHERE name = $1", {table.name});
    target.change("INSERT INTO sqlite_sequence (name, seq) VALUES ($1, $2)", {table.name, last.at(0)});
}

}  // namespace

void transfer(Postgres& source, Database& target) {
    const auto copy_tables = [&] {
        source.take_time();
        for (const StoredTable& table : stored_tables()) {
            replace_rows(table, source, target);
            if (table.never_reuses_numbers) continue_numbers(table, source, target);
        }
        // A cluster has a clock for each shard.
        target.execute("UPDATE clock SET time_ns = (SELECT max(time_ns) FROM clock); DELETE FROM clock WHERE id <> 1");
    };
    target.transact([&] { source.read_together(copy_tables); });
}

void transfer(Database& source, Postgres& target) {
    target.take_time();
    for (const StoredTable& table : stored_tables()) {
        replace_rows(table, source, target);
        if (table.is_numbered()) continue_numbers(table, source, target);
    }
}

bool is_unused(Postgres& database) {
    return std::ranges::all_of(stored_tables(), [&database](const StoredTable& table) {
        return table.name == "clock" || table.read_first(database).empty();
    });
}

std::size_t require_same_rows(Database& original, Postgres& copy) {
    std::size_t count = 0;
    for (const StoredTable& table : stored_tables()) {
        StoredTable::Rows rows = table.read_first(original);
        bool is_same = rows == table.read_first(copy);
        while (is_same && !rows.empty()) {
            count += rows.size();
            const StoredTable::Values last = std::move(rows.back());
            rows = table.read_after(original, last);
            is_same = rows == table.read_after(copy, last);
        }
        if (!is_same) throw StoreError("the copy of the table " + table.name + " differs; is a text in it damaged?");
    }
    return count;
}

}  // namespace gomoku::server
