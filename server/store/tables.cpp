#include "server/store/tables.hpp"

#include "server/store/columns.hpp"
#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {
namespace {

/// A row may be a study of 256 KiB.
constexpr int rows_per_reading = 250;

StoredTable::Type type_named(std::string_view name) {
    if (name == "INTEGER") return StoredTable::Type::integer;
    return name == "TEXT" ? StoredTable::Type::text : StoredTable::Type::bytes;
}

Parameter as_parameter(const StoredTable::Value& value, StoredTable::Type type) {
    const auto* number = std::get_if<std::int64_t>(&value);
    const auto* text = std::get_if<std::string>(&value);
    switch (type) {
        case StoredTable::Type::integer: return number ? std::optional(*number) : std::nullopt;
        case StoredTable::Type::text: return text ? std::optional<std::string_view>(*text) : std::nullopt;
        case StoredTable::Type::bytes: break;
    }
    return text ? std::optional(bytes_in(*text)) : std::nullopt;
}

}  // namespace

StoredTable::Rows StoredTable::read_after(Driver& driver, const Values& last) const {
    const std::vector<Parameter> key = as_parameters(last, key_size);
    return read(driver, " WHERE (" + list_columns(key_size) + ") > " + placeholders(key_size), Parameters(key));
}

void StoredTable::insert(Driver& driver, const Rows& rows) const {
    const std::string sql =
        "INSERT INTO " + name + " (" + list_columns(columns.size()) + ") VALUES " + placeholders(columns.size());
    for (const Values& row : rows) driver.post(sql, Parameters(as_parameters(row, columns.size())));
}

StoredTable::Rows StoredTable::read(Driver& driver, const std::string& condition, Parameters parameters) const {
    Rows rows;
    const auto keep = [&](const Row& row) {
        Values& values = rows.emplace_back(columns.size());
        for (int index = 0; index < std::ssize(columns); ++index) {
            if (row.is_null(index)) continue;
            const bool is_integer = columns[index].type == Type::integer;
            values[index] = is_integer ? Value(row.integer(index)) : Value(std::string(row.text(index)));
        }
    };
    driver.select("SELECT " + list_columns(columns.size()) + " FROM " + name + condition + " ORDER BY " +
                      list_columns(key_size) + " LIMIT " + std::to_string(rows_per_reading),
                  parameters, keep);
    return rows;
}

std::string StoredTable::list_columns(std::size_t count) const {
    std::string list = columns.front().name;
    for (std::size_t index = 1; index < count; ++index) list.append(", ").append(columns[index].name);
    return list;
}

std::vector<Parameter> StoredTable::as_parameters(const Values& values, std::size_t count) const {
    std::vector<Parameter> parameters;
    parameters.reserve(count);
    for (std::size_t index = 0; index < count; ++index)
        parameters.push_back(as_parameter(values[index], columns[index].type));
    return parameters;
}

std::vector<StoredTable> stored_tables() {
    Database model(":memory:", Database::Access::create);
    create_schema(model);
    std::vector<StoredTable> tables;
    const auto add_column = [&tables](const Row& row) {
        if (tables.empty() || tables.back().name != row.text(0))
            tables.push_back({.name = std::string(row.text(0)), .never_reuses_numbers = row.integer(1) > 0});
        tables.back().columns.push_back({std::string(row.text(2)), type_named(row.text(3))});
        if (row.integer(4) > 0) ++tables.back().key_size;
    };
    model.select(
        "SELECT t.name, instr(t.sql, 'AUTOINCREMENT'), c.name, c.type, c.pk "
        "FROM sqlite_schema AS t, pragma_table_info(t.name) AS c "
        "WHERE t.type = 'table' AND t.name <> 'sqlite_sequence' ORDER BY t.name, c.pk = 0, c.pk, c.cid",
        {}, add_column);
    return tables;
}

}  // namespace gomoku::server
