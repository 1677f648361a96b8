#pragma once

#include <atomic>

#include <boost/asio/steady_timer.hpp>

#include "proto/administration.hpp"
#include "server/app/backup_schedule.hpp"
#include "server/app/downloads.hpp"
#include "server/store/place.hpp"

namespace gomoku::server {

/// The backups that a running server makes of itself: on a schedule, and for an admin to download.
class Backups {
public:
    /// The schedule begins once the loop runs.
    Backups(boost::asio::io_context& io, StorePlace place, BackupSchedule schedule);

    Downloads& downloads() { return downloads_; }

    /// Takes long, and so is for another thread. Throws std::runtime_error.
    proto::BackupReady make_download();

    /// Gives up the backups under way, and begins no other.
    void stop();

private:
    void check_schedule_at(Instant time);
    Duration try_to_keep_schedule();
    bool write(const std::filesystem::path& file);

    boost::asio::io_context& io_;
    StorePlace place_;
    BackupSchedule schedule_;
    std::atomic<bool> must_stop_ = false;
    std::mutex one_at_a_time_;
    Downloads downloads_;
    boost::asio::steady_timer timer_{io_};
    WorkerPool scheduler_{1, WorkerPool::Priority::low};
};

}  // namespace gomoku::server
