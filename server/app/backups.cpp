#include "server/app/backups.hpp"

#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>

#include "common/record/dates.hpp"
#include "server/app/real_time.hpp"
#include "server/store/backup.hpp"

namespace gomoku::server {
namespace {

/// The longest wait: before a failure is tried again, and because a timer does not count a machine's sleep.
constexpr Duration schedule_patience = std::chrono::minutes(10);

}  // namespace

Backups::Backups(boost::asio::io_context& io, StorePlace place, BackupSchedule schedule)
    : io_(io),
      place_(std::move(place)),
      schedule_(std::move(schedule)),
      downloads_(io, place_.data_folder / "backup-downloads") {
    if (!schedule_.every && !schedule_.folder.empty()) spdlog::warn("--backup-dir does nothing without --backup-every");
    if (schedule_.folder.empty()) schedule_.folder = place_.data_folder / "backups";
    if (schedule_.every) check_schedule_at(steady_time());
}

proto::BackupReady Backups::make_download() {
    const Downloads::Place place = downloads_.make_place();
    const bool is_sound = write(place.file);
    const std::uint64_t bytes = std::filesystem::file_size(place.file);
    const std::string name = "gomoku-" + record::day_of(date()) + (is_sound ? ".db" : ".db.damaged");
    boost::asio::post(io_, [this, place, bytes, name] { downloads_.offer(place, bytes, name, steady_time()); });
    return {place.path, static_cast<std::int64_t>(bytes)};
}

void Backups::stop() {
    must_stop_ = true;
    timer_.cancel();
}

void Backups::check_schedule_at(Instant time) {
    if (must_stop_) return;
    timer_.expires_at(time);
    timer_.async_wait([this](boost::system::error_code cancelled) {
        if (cancelled) return;
        scheduler_.add([this](const WorkerPool::MustStop&) {
            const Instant began = steady_time();
            const Instant next = began + std::min(try_to_keep_schedule(), schedule_patience);
            boost::asio::post(io_, [this, next] { check_schedule_at(next); });
        });
    });
}

Duration Backups::try_to_keep_schedule() {
    try {
        return keep_schedule(schedule_, date(), std::bind_front(&Backups::write, this));
    } catch (const std::runtime_error& error) {
        if (!must_stop_) spdlog::error("the scheduled backup failed, and will be tried again: {}", error.what());
        return *schedule_.every;
    }
}

bool Backups::write(const std::filesystem::path& file) {
    const std::scoped_lock lock(one_at_a_time_);
    check_room_for_backup(place_, file.parent_path(), must_stop_);
    bool is_sound = true;
    const auto report = [&is_sound](const std::string& damage) {
        if (std::exchange(is_sound, false)) spdlog::error("a backup has damage; the first is: {}", damage);
    };
    back_up(place_, file, report, must_stop_);
    return is_sound;
}

}  // namespace gomoku::server
