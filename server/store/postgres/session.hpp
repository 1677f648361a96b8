#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>

#include "server/store/driver.hpp"

struct pg_conn;
struct pg_result;

namespace gomoku::server {

/// How to reach PostgreSQL.
struct PostgresLink {
    std::string url;                            ///< As describe_postgres_url() accepts it.
    std::string application = "gomoku-server";  ///< What pg_stat_activity shows.

    /// How long a statement may take, with its waits for locks.
    Duration patience = std::chrono::seconds(10);

    /// Once another thread raises it, a second of silence is too much.
    const std::atomic<bool>* must_stop = nullptr;
};

/// What a statement gave. As a Row, it is the one being visited.
class PostgresResult final : public Row {
public:
    explicit PostgresResult(pg_result* result = nullptr);

    pg_result* get() const { return result_.get(); }
    std::size_t changed_rows() const;
    std::string_view command() const;
    void visit_rows(const std::function<void(const Row&)>& visit);

    bool is_null(int column) const override;
    std::int64_t integer(int column) const override;
    std::string_view text(int column) const override;

private:
    std::unique_ptr<pg_result, void (*)(pg_result*)> result_;
    int row_ = 0;
};

/// One connection, in pipeline mode. No call waits without limit, and all throw DatabaseFailure.
class PostgresSession {
public:
    explicit PostgresSession(const PostgresLink& link);

    /// Queues a statement, and prepares it if it is new. A text's parameters must always have the same types.
    /// PostgreSQL can hold neither NUL nor what is not UTF-8, so those become U+FFFD.
    void send(std::string_view sql, Parameters parameters);

    /// One round trip for all that is queued. Gives the last result, or throws the first error.
    PostgresResult finish();

    PostgresResult run(std::string_view sql, Parameters parameters) {
        send(sql, parameters);
        return finish();
    }

    std::size_t queued() const { return awaited_.size(); }

    /// Changes only how long this side waits.
    void set_patience(Duration patience) { patience_ = patience; }

    /// True if it is known to be of no more use. Precondition: nothing is queued.
    bool has_ended() const;

private:
    using Names = std::map<std::string, std::string, std::less<>>;

    void connect(const PostgresLink& link);
    PostgresResult next_result();
    bool wait_briefly(short events);
    void require(bool has_worked);
    [[noreturn]] void lose(const std::string& reason);

    std::unique_ptr<pg_conn, void (*)(pg_conn*)> handle_;  ///< Null once it is lost.
    Duration patience_;
    const std::atomic<bool>* must_stop_;
    Duration silence_{};
    Names names_;  ///< Of the prepared statements, by their texts.
    std::size_t names_given_ = 0;
    std::vector<Names::iterator> awaited_;  ///< For each result to come: what it prepares, or else the end.
};

}  // namespace gomoku::server
