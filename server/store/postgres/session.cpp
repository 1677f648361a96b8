#include "server/store/postgres/session.hpp"

#include <sstream>
#include <utility>

#include <libpq-fe.h>
#include <poll.h>

#include "proto/text.hpp"
#include "server/store/postgres/bindings.hpp"

namespace gomoku::server {
namespace {

/// Silence is counted in these, so the time for which this process was frozen is not held against the database.
constexpr Duration slice_of_waiting{100};

/// Beyond the patience, so that PostgreSQL can end a slow statement itself, which spares the connection.
constexpr Duration time_for_an_error{500};
constexpr Duration silence_when_stopping{1000};

/// For how long either end lets packets, and the keepalives of each second, go unanswered.
constexpr Duration longest_cut{4000};

constexpr int binary_results = 1;

/// Every query has an index. Left to choose, the planner would scan a table that is small at the time, and keep that
/// plan while it grows.
constexpr std::string_view session_settings = R"(
SELECT set_config(name, value, false) FROM (VALUES
    ('statement_timeout', $1::text), ('idle_in_transaction_session_timeout', '5s'), ('idle_session_timeout', '0'),
    ('tcp_user_timeout', $2::text), ('tcp_keepalives_idle', '1'), ('tcp_keepalives_interval', '1'),
    ('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on')),
    ('default_transaction_isolation', 'read committed'),
    ('plan_cache_mode', 'force_generic_plan'), ('enable_seqscan', 'off'), ('enable_bitmapscan', 'off'), ('jit', 'off'),
    ('max_parallel_workers_per_gather', '0')
) AS settings (name, value))";

std::string on_one_line(const char* message) {
    std::istringstream words(message);
    std::string line;
    for (std::string word; words >> word;) line.append(line.empty() ? "" : " ").append(word);
    return proto::as_one_line(line);
}

/// Without the details, which may quote a row.
std::string error_of(const PostgresResult& result) {
    const char* message = PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY);
    return on_one_line(message != nullptr ? message : PQresultErrorMessage(result.get()));
}

}  // namespace

PostgresSession::PostgresSession(const PostgresLink& link)
    : handle_(nullptr, PQfinish), patience_(link.patience), must_stop_(link.must_stop) {
    connect(link);
    run(session_settings, {patience_.count(), longest_cut.count()});
}

void PostgresSession::connect(const PostgresLink& link) {
    const std::string cut = std::to_string(std::min(longest_cut, patience_).count());
    // The URL can override what comes before it.
    const auto keys = std::to_array<const char*>({"keepalives_idle", "keepalives_interval", "tcp_user_timeout",
                                                  "dbname", "application_name", "client_encoding", nullptr});
    const auto values = std::to_array<const char*>(
        {"1", "1", cut.c_str(), link.url.c_str(), link.application.c_str(), "UTF8", nullptr});
    handle_.reset(PQconnectStartParams(keys.data(), values.data(), /*expand_dbname=*/1));
    require(PQstatus(handle_.get()) != CONNECTION_BAD);
    PQsetNoticeProcessor(handle_.get(), [](void*, const char*) {}, nullptr);
    for (auto need = PGRES_POLLING_WRITING; need != PGRES_POLLING_OK;) {
        if (wait_briefly(need == PGRES_POLLING_READING ? POLLIN : POLLOUT)) need = PQconnectPoll(handle_.get());
        require(need != PGRES_POLLING_FAILED);
    }
    require(PQsetnonblocking(handle_.get(), 1) == 0 && PQenterPipelineMode(handle_.get()) == 1);
}

void PostgresSession::send(std::string_view sql, Parameters parameters) {
    const Bindings bound(parameters);
    auto name = names_.find(sql);
    if (name == names_.end()) {
        name = names_.emplace(sql, std::to_string(++names_given_)).first;
        require(PQsendPrepare(handle_.get(), name->second.c_str(), name->first.c_str(), bound.count(), bound.types()) ==
                1);
        awaited_.push_back(name);
    }
    require(PQsendQueryPrepared(handle_.get(), name->second.c_str(), bound.count(), bound.values(), bound.lengths(),
                                bound.formats(), binary_results) == 1);
    awaited_.push_back(names_.end());
}

PostgresResult PostgresSession::finish() {
    require(PQpipelineSync(handle_.get()) == 1);
    PostgresResult last;
    std::optional<std::string> error;
    for (const Names::iterator prepared : std::exchange(awaited_, {})) {
        last = next_result();
        require(last.get() != nullptr && next_result().get() == nullptr);
        if (!error && PQresultStatus(last.get()) == PGRES_FATAL_ERROR) error = error_of(last);
        if (error && prepared != names_.end()) names_.erase(prepared);  // All after an error is skipped.
    }
    require(PQresultStatus(next_result().get()) == PGRES_PIPELINE_SYNC);
    if (error) throw DatabaseFailure("PostgreSQL: " + *error);
    return last;
}

/// An idle connection is told nothing but its end.
bool PostgresSession::has_ended() const {
    pollfd socket{.fd = PQsocket(handle_.get()), .events = POLLIN};
    return socket.fd < 0 || poll(&socket, 1, 0) > 0;
}

/// It reads while it writes, or a long pipeline would fill the buffers of both ends.
PostgresResult PostgresSession::next_result() {
    while (PQisBusy(handle_.get()) == 1) {
        const int unsent = PQflush(handle_.get());
        require(unsent >= 0);
        wait_briefly(unsent == 0 ? POLLIN : POLLIN | POLLOUT);
        require(PQconsumeInput(handle_.get()) == 1);
    }
    return PostgresResult(PQgetResult(handle_.get()));
}

/// True if the socket is ready.
bool PostgresSession::wait_briefly(short events) {
    pollfd socket{.fd = PQsocket(handle_.get()), .events = events};
    const bool is_ready = poll(&socket, 1, static_cast<int>(slice_of_waiting.count())) > 0;
    silence_ = is_ready ? Duration() : silence_ + slice_of_waiting;
    const bool is_stopping = must_stop_ != nullptr && *must_stop_;
    if (silence_ >= (is_stopping ? silence_when_stopping : patience_ + time_for_an_error))
        lose("no answer for " + std::to_string(silence_.count()) + " ms");
    return is_ready;
}

void PostgresSession::require(bool has_worked) {
    if (!has_worked) lose(handle_ ? on_one_line(PQerrorMessage(handle_.get())) : "the connection is lost");
}

void PostgresSession::lose(const std::string& reason) {
    handle_.reset();
    awaited_.clear();
    throw DatabaseFailure("PostgreSQL: " + reason);
}

}  // namespace gomoku::server
