#pragma once

#include <cmath>

#include "server/core/base/store.hpp"
#include "server/store/driver.hpp"

// Between values and what columns hold.

namespace gomoku::server {

/// An id, a seat, a flag or a count.
std::int64_t number_of(auto value) {
    return static_cast<std::int64_t>(value);
}

inline std::int64_t number_of(WallTime time) {
    return time.time_since_epoch().count();
}

template <typename T>
std::optional<std::int64_t> number_or_null(const std::optional<T>& value) {
    return value ? std::optional(number_of(*value)) : std::nullopt;
}

inline WallTime read_time(const Row& row, int column) {
    return WallTime(Duration(row.integer(column)));
}

inline std::optional<WallTime> read_time_or_null(const Row& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(read_time(row, column));
}

template <Named Enum>
Enum read_word(const Row& row, int column) {
    const auto value = from_name<Enum>(row.text(column));
    if (!value) throw StoreError("a column lacks one of: " + list_names<Enum>());
    return *value;
}

template <Named Enum>
std::optional<Enum> read_word_or_null(const Row& row, int column) {
    return row.is_null(column) ? std::nullopt : std::optional(read_word<Enum>(row, column));
}

/// From `reason` and `until_ms`, which are NULL where a join found none.
inline std::optional<proto::Sanction> read_sanction(const Row& row, int first_column) {
    if (row.is_null(first_column)) return std::nullopt;
    return proto::Sanction{std::string(row.text(first_column)), read_time_or_null(row, first_column + 1)};
}

/// The driver has only integers, and these lose nothing that a rating needs.
inline constexpr double billion = 1e9;

inline std::int64_t in_billionths(double number) {
    return std::llround(number * billion);
}

/// From `rating`, `deviation`, `volatility`, `games` and `played_ms`.
inline RatingRecord read_rating(const Row& row, int first_column) {
    const auto fraction = [&](int offset) { return static_cast<double>(row.integer(first_column + offset)) / billion; };
    return {{fraction(0), fraction(1), fraction(2)},
            static_cast<int>(row.integer(first_column + 3)),
            read_time(row, first_column + 4)};
}

/// The row of `clock` for a part. Fronts go by the first shard's.
inline std::int64_t clock_of(const Part& part) {
    return part.kind == Part::Kind::whole ? 1 : 2 + number_of(part.lease.shard);
}

inline Bytes bytes_in(const std::string& text) {
    return {reinterpret_cast<const unsigned char*>(text.data()), text.size()};
}

/// Such as "($4, $5, $6)".
inline std::string placeholders(std::size_t count, std::size_t first = 1) {
    std::string list;
    for (std::size_t index = 0; index < count; ++index)
        list.append(index == 0 ? "($" : ", $").append(std::to_string(first + index));
    return list + ')';
}

/// The first column of each row.
template <typename Id>
std::vector<Id> select_ids(Driver& driver, std::string_view sql, Parameters parameters) {
    std::vector<Id> ids;
    driver.select(sql, parameters, [&ids](const Row& row) { ids.push_back(static_cast<Id>(row.integer(0))); });
    return ids;
}

}  // namespace gomoku::server
