#pragma once

#include <deque>
#include <filesystem>

#include <boost/asio/io_context.hpp>

#include "server/jobs/worker_pool.hpp"
#include "server/net/http/http_answer.hpp"

namespace gomoku::server {

/// Backups that wait to be fetched, each once, by a path that nobody can guess. It is used on the game thread, and has
/// another for the disk.
class Downloads {
public:
    static constexpr Duration life = std::chrono::minutes(10);
    static constexpr std::size_t max_waiting = 3;  ///< One more ends the oldest.

    struct Place {
        std::string path;  ///< Relative to the server's address.
        std::filesystem::path file;
    };

    /// Deletes the folder, with whatever an earlier run has left.
    Downloads(boost::asio::io_context& io, std::filesystem::path folder);
    Downloads(const Downloads&) = delete;
    Downloads& operator=(const Downloads&) = delete;
    ~Downloads();

    /// Where to write a new one. Any thread may ask. Throws std::runtime_error.
    Place make_place() const;

    /// Takes over the file, which is there now. `name` is what a browser saves it as.
    void offer(Place place, std::uint64_t bytes, std::string name, Instant now);

    /// Nothing unless the path, which has its leading slash, is on offer. Reading the body uses it up.
    std::optional<HttpAnswer> answer(std::string_view path);

    /// Deletes those that have expired, or whose one download has ended.
    void sweep(Instant now);

private:
    struct Offer {
        Place place;
        std::uint64_t bytes = 0;
        std::string name;
        Instant expiry;
        bool is_taken = false;
    };

    void discard(const Offer& offer);
    void remove_folder() const;

    boost::asio::io_context& io_;
    std::filesystem::path folder_;
    std::deque<std::shared_ptr<Offer>> offers_;  ///< Oldest first. A download under way shares its own.
    WorkerPool courier_{1, WorkerPool::Priority::low};
};

}  // namespace gomoku::server
