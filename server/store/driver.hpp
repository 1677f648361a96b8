#pragma once

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "server/core/base/shard.hpp"
#include "server/core/base/store.hpp"

namespace gomoku::server {

using Bytes = std::span<const unsigned char>;

/// The value of a parameter, where nothing is NULL. Text and bytes are not copied.
using Parameter = std::variant<std::optional<std::int64_t>, std::optional<std::string_view>, std::optional<Bytes>>;

/// For passing to a call, and not for keeping.
struct Parameters : std::span<const Parameter> {
    Parameters(std::initializer_list<Parameter> list) : span(list.begin(), list.size()) {}
    explicit Parameters(std::span<const Parameter> list) : span(list) {}
};

/// The database did not serve a statement, which says nothing about its rows: they are not to be taken for damaged.
class DatabaseFailure : public StoreError {
public:
    using StoreError::StoreError;
};

/// The columns of a row, from 0. Views last until the next row.
class Row {
public:
    virtual ~Row() = default;

    virtual bool is_null(int column) const = 0;
    virtual std::int64_t integer(int column) const = 0;
    virtual std::string_view text(int column) const = 0;
};

/// What a transaction needs where several servers write.
struct Guard {
    /// How it holds the one lock that puts changes to people in an order.
    enum class Lock : std::uint8_t { none, shared, exclusive };

    Lock lock = Lock::exclusive;

    /// It fails unless each has the current epoch, and none can be taken over before it has ended.
    std::vector<Lease> leases;
};

/// A connection to a database that has the current schema. Its SQL is what SQLite and PostgreSQL have in common, with
/// parameters $1, $2… and no other $. It holds no values, so that each text is prepared once. Everything throws
/// StoreError.
class Driver {
public:
    virtual ~Driver() = default;

    /// Gives the number of rows changed.
    virtual std::size_t change(std::string_view sql, Parameters parameters) = 0;

    /// The same without a result, so a driver may send it with the next statement, which then throws its error.
    /// Precondition: within a transaction.
    virtual void post(std::string_view sql, Parameters parameters) { change(sql, parameters); }

    /// `visit` may run other statements.
    virtual void select(std::string_view sql, Parameters parameters, const std::function<void(const Row&)>& visit) = 0;

    /// Stores all of the work's changes, durably, or none.
    virtual void transact(const std::function<void()>& work) = 0;

    /// The same, which has the default guard. A database that has a single writer needs none.
    virtual void transact_under(const Guard& /*guard*/, const std::function<void()>& work) { transact(work); }

    /// The work's statements see the same commit. In SQLite they do if they run within the `visit` of the first.
    virtual void read_together(const std::function<void()>& work) { work(); }
};

}  // namespace gomoku::server
