#include "server/app/backup_schedule.hpp"

#include <fstream>

#include <gmock/gmock.h>

#include "tests/support/scratch_folder.hpp"

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class BackupScheduleTest : public testing::Test {
protected:
    /// Hours count from the start of 2027.
    Duration check_at(std::chrono::hours hour, bool is_sound = true) {
        return keep_schedule(schedule, std::chrono::sys_days(2027y / 1 / 1) + hour, [is_sound](const auto& file) {
            std::ofstream(file) << "backup";
            return is_sound;
        });
    }

    std::set<std::string> files() const { return test::names_in(schedule.folder); }

    test::ScratchFolder scratch;
    BackupSchedule schedule{.every = 24h, .keep = 2, .folder = scratch.path() / "backups"};
};

TEST_F(BackupScheduleTest, GoesByTheNewestFileAndKeepsTheLastFew) {
    EXPECT_EQ(check_at(0h), 24h);
    EXPECT_EQ(check_at(23h), 1h);
    EXPECT_THAT(files(), ElementsAre("gomoku-20270101T000000Z.db"));
    check_at(24h);
    EXPECT_EQ(check_at(100h), 24h);
    EXPECT_THAT(files(), ElementsAre("gomoku-20270102T000000Z.db", "gomoku-20270105T040000Z.db"));
}

TEST_F(BackupScheduleTest, DeletesOnlyItsOwnFilesAndDrafts) {
    schedule.keep = 1;
    std::set<std::string> others{"gomoku.db", "notes.txt", "gomoku-2020-01-01.db", "gomoku-20200101T000000Z.db.gz",
                                 "gomoku-20200231T000000Z.db"};
    std::filesystem::create_directories(schedule.folder / "gomoku-20200102T000000Z.db");
    for (const std::string& name : others) std::ofstream(schedule.folder / name) << "mine";
    std::ofstream(schedule.folder / "gomoku-20200101T000000Z.db") << "old";
    std::ofstream(schedule.folder / "gomoku-20261231T230000Z.db.partial") << "torn";
    check_at(0h);
    others.insert({"gomoku-20200102T000000Z.db", "gomoku-20270101T000000Z.db"});
    EXPECT_EQ(files(), others);
}

TEST_F(BackupScheduleTest, NeitherAFailureNorDamageCostsASoundBackup) {
    schedule.keep = 1;
    check_at(0h);
    const auto fail = [](const auto&) -> bool { throw std::runtime_error("the disk is full"); };
    EXPECT_THROW(keep_schedule(schedule, std::chrono::sys_days(2028y / 1 / 1), fail), std::runtime_error);
    check_at(24h, /*is_sound=*/false);
    check_at(48h, /*is_sound=*/false);
    EXPECT_EQ(check_at(49h), 23h);
    EXPECT_THAT(files(), ElementsAre("gomoku-20270101T000000Z.db", "gomoku-20270103T000000Z.db.damaged"));
}

TEST_F(BackupScheduleTest, AFileFromTheFutureNeitherDelaysNorDisplacesTheNext) {
    schedule.keep = 1;
    check_at(10'000h);
    EXPECT_EQ(check_at(0h), 24h);
    EXPECT_THAT(files(), ElementsAre("gomoku-20270101T000000Z.db"));
}

}  // namespace
}  // namespace gomoku::server
