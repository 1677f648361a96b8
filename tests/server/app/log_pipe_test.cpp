#include "server/app/log_pipe.hpp"

#include <array>

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

namespace gomoku::server {
namespace {

TEST(LogPipe, RefusesWhatAStalledReaderHasNoRoomForAndLosesNothingElse) {
    for (const int flags : {0, O_NONBLOCK}) {
        std::array<int, 2> ends{};
        ASSERT_EQ(pipe(ends.data()), 0);
        ASSERT_EQ(fcntl(ends[1], F_SETFL, flags), 0);
        LogPipe log(ends[1]);
        std::string accepted;
        for (int number = 0;; ++number) {
            const std::string line = std::to_string(number) + std::string(1000, ' ') + '\n';
            if (!log.write(line)) break;
            accepted += line;
            ASSERT_LT(accepted.size(), 4 * LogPipe::max_waiting_bytes);
        }

        std::string arrived(accepted.size(), '\0');
        for (std::size_t done = 0; done < arrived.size();) {
            const ssize_t count = read(ends[0], &arrived[done], arrived.size() - done);
            ASSERT_GT(count, 0);
            done += count;
        }
        EXPECT_TRUE(arrived == accepted);
        for (const int end : ends) close(end);
    }
}

}  // namespace
}  // namespace gomoku::server
