#include <libpq-fe.h>

#include "common/numbers.hpp"
#include "server/store/postgres/session.hpp"

namespace gomoku::server {

PostgresResult::PostgresResult(pg_result* result) : result_(result, PQclear) {}

std::size_t PostgresResult::changed_rows() const {
    return parse_number<std::size_t>(PQcmdTuples(get())).value_or(0);
}

std::string_view PostgresResult::command() const {
    return PQcmdStatus(get());
}

void PostgresResult::visit_rows(const std::function<void(const Row&)>& visit) {
    for (row_ = 0; row_ < PQntuples(get()); ++row_) visit(*this);
}

bool PostgresResult::is_null(int column) const {
    return PQgetisnull(get(), row_, column) == 1;
}

/// Integers of every width, and booleans, come with their highest byte first. NULL has no bytes, and so is 0.
std::int64_t PostgresResult::integer(int column) const {
    const std::string_view bytes = text(column);
    const bool is_negative = !bytes.empty() && static_cast<signed char>(bytes.front()) < 0;
    std::uint64_t bits = is_negative ? ~std::uint64_t{0} : 0;
    for (const char byte : bytes) bits = bits << 8U | static_cast<unsigned char>(byte);
    return static_cast<std::int64_t>(bits);
}

std::string_view PostgresResult::text(int column) const {
    return {PQgetvalue(get(), row_, column), static_cast<std::size_t>(PQgetlength(get(), row_, column))};
}

}  // namespace gomoku::server
