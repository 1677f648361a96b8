#pragma once

#include <set>

#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

#include "server/core/admin.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/socket.hpp"
#include "server/store/sqlite.hpp"

namespace gomoku::server {

/// Keeps all work on the archive off the game thread, which calls it and gets the replies. Queries have a thread and a
/// connection of their own. Deletions take their turn between commits, since one connection does all the writing.
class Archivist {
public:
    /// `writable` is used on `writer_thread` alone, which must be joined before this is destroyed.
    Archivist(asio::io_context& io, const Database& writable, asio::thread_pool& writer_thread, const Limits& limits);

    void run_query(ArchiveQuery query, std::function<void(HttpAnswer)> reply);
    void delete_game(std::string id, std::function<void(const AdminAnswer&)> reply);

private:
    /// On the reader's thread.
    HttpAnswer try_query(const ArchiveQuery& query);

    void sweep_after(Duration delay);

    /// Deletes a few of the games that have been kept for long enough. True if there may be more.
    bool sweep() const;

    asio::io_context& io_;
    const Database& writable_;
    asio::thread_pool& writer_thread_;
    const Limits& limits_;
    asio::steady_timer sweep_timer_{io_};
    std::size_t queries_under_way_ = 0;
    Database readable_;
    std::set<std::string> reported_;  ///< The damage that the log has been told of.
    asio::thread_pool reader_thread_{1};
};

}  // namespace gomoku::server
