#pragma once

#include <string>

#include "server/store/driver.hpp"

namespace gomoku::server {

/// A table whose rows can be read and written through any driver, whatever they mean.
struct StoredTable {
    enum class Type : std::uint8_t { integer, text, bytes };

    struct Column {
        std::string name;
        Type type = Type::integer;
    };

    using Value = std::variant<std::monostate, std::int64_t, std::string>;
    using Values = std::vector<Value>;
    using Rows = std::vector<Values>;

    std::string name;
    std::vector<Column> columns;  ///< Those of the key come first.
    std::size_t key_size = 0;
    bool never_reuses_numbers = false;

    /// True if its key is one integer, which the database gives to a row that comes without.
    bool is_numbered() const { return key_size == 1 && columns.front().type == Type::integer; }
    const std::string& key_name() const { return columns.front().name; }

    /// A few hundred, in the order of the key. None at the end.
    Rows read_first(Driver& driver) const { return read(driver, "", {}); }
    Rows read_after(Driver& driver, const Values& last) const;

    /// Precondition: within a transaction.
    void insert(Driver& driver, const Rows& rows) const;

private:
    Rows read(Driver& driver, const std::string& condition, Parameters parameters) const;
    std::string list_columns(std::size_t count) const;
    std::vector<Parameter> as_parameters(const Values& values, std::size_t count) const;
};

/// Those that both kinds of database have, in the current format.
std::vector<StoredTable> stored_tables();

}  // namespace gomoku::server
