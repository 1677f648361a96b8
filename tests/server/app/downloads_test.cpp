#include "server/app/downloads.hpp"

#include <fstream>

#include <boost/asio/executor_work_guard.hpp>
#include <gtest/gtest.h>

#include "tests/support/scratch_folder.hpp"

namespace gomoku::server {
namespace {

class DownloadsTest : public testing::Test {
protected:
    /// Gives its path as a request has it.
    std::string offer(const std::string& content) {
        const Downloads::Place place = downloads.make_place();
        std::ofstream(place.file) << content;
        downloads.offer(place, content.size(), "a.db", Instant());
        return '/' + place.path;
    }

    /// Whatever was to be deleted before is gone afterwards, since one thread does both.
    std::string read(const HttpAnswer& answer, std::uint64_t offset = 0) {
        const auto waiting = boost::asio::make_work_guard(io);
        std::string got;
        answer.long_body->read(offset, [&got](std::string piece) { got = std::move(piece); });
        io.restart();
        io.run_one();
        return got;
    }

    std::size_t file_count() const { return test::names_in(scratch.path() / "waiting").size(); }

    test::ScratchFolder scratch;
    boost::asio::io_context io;
    Downloads downloads{io, scratch.path() / "waiting"};
};

TEST_F(DownloadsTest, OneIsUsedUpByReadingAndGoesWhenThatEnds) {
    const std::string path = offer("first");
    EXPECT_FALSE(downloads.answer(path + '0'));
    EXPECT_FALSE(downloads.answer("/api/backup/" + std::string(32, '0')));
    EXPECT_TRUE(downloads.answer(path));
    auto answer = downloads.answer(path);
    EXPECT_EQ(read(answer.value()), "first");
    EXPECT_FALSE(downloads.answer(path));

    downloads.sweep(Instant() + 2 * Downloads::life);
    EXPECT_EQ(read(*answer, 2), "rst") << "one that is under way does not expire";
    answer.reset();
    downloads.sweep(Instant());
    EXPECT_EQ(read(downloads.answer(offer("second")).value()), "second");
    EXPECT_EQ(file_count(), 1U);
}

TEST_F(DownloadsTest, OneThatIsNotFetchedExpires) {
    const std::string path = offer("first");
    downloads.sweep(Instant() + Downloads::life - Duration(1));
    EXPECT_TRUE(downloads.answer(path));
    downloads.sweep(Instant() + Downloads::life);
    EXPECT_FALSE(downloads.answer(path));
    read(downloads.answer(offer("second")).value());
    EXPECT_EQ(file_count(), 1U);
}

TEST_F(DownloadsTest, OnlyAFewWait) {
    const std::string oldest = offer("first");
    std::string newest;
    for (std::size_t count = 0; count < Downloads::max_waiting; ++count) newest = offer("later");
    EXPECT_FALSE(downloads.answer(oldest));
    read(downloads.answer(newest).value());
    EXPECT_EQ(file_count(), Downloads::max_waiting);
}

}  // namespace
}  // namespace gomoku::server
