#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

namespace gomoku::server {

using Bytes = std::span<const unsigned char>;

/// The value of a parameter, where nothing is NULL. Text and bytes are not copied.
using Parameter = std::variant<std::optional<std::int64_t>, std::optional<std::string_view>, Bytes>;
using Parameters = std::initializer_list<Parameter>;

/// The columns of a row, from 0. Views last until the next row.
class Row {
public:
    virtual ~Row() = default;

    virtual bool is_null(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual std::string_view text(int column) const = 0;
};

/// A connection to a database that has the current schema. Its SQL is what SQLite and PostgreSQL have in common, with
/// parameters $1, $2… and no other $. It holds no values, so that each text is prepared once. Everything throws
/// StoreError.
class Driver {
public:
    virtual ~Driver() = default;

    /// Gives the number of rows changed.
    virtual std::size_t change(std::string_view sql, Parameters parameters) = 0;

    /// `visit` may run other statements.
    virtual void select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) = 0;

    /// Stores all of the work's changes, durably, or none.
    virtual void transact(const std::function<void()>& work) = 0;
};

}  // namespace gomoku::server
