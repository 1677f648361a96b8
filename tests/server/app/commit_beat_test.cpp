#include "server/app/commit_beat.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;

class Beat : public testing::Test {
protected:
    /// Gives how long after this commit's beginning the next one is to begin.
    std::optional<Instant::duration> commit_after(Duration gap, const std::vector<std::string>& rooms,
                                                  Duration takes = {}) {
        Batch batch;
        for (const std::string& room : rooms) batch.writes.emplace_back(JournalEntry{.room = room});
        now_ += gap;
        beat_.note_commit(batch, now_);
        const auto next = beat_.next(now_ + takes);
        return next ? std::optional(*next - now_) : std::nullopt;
    }

private:
    CommitBeat beat_;
    Instant now_;
};

TEST_F(Beat, ALoneGameNeverWaitsHoweverFastItIs) {
    for (int move = 0; move < 5; ++move) EXPECT_EQ(commit_after(1ms, {"A"}), std::nullopt);
}

TEST_F(Beat, IsKeptJustWhileDifferentRoomsMoveCloseTogether) {
    EXPECT_EQ(commit_after(1s, {"A"}), std::nullopt);
    EXPECT_EQ(commit_after(100ms, {"B"}), std::nullopt);
    EXPECT_EQ(commit_after(1ms, {"A"}), CommitBeat::longest_wait);
    EXPECT_EQ(commit_after(CommitBeat::longest_wait, {"C", "A"}), CommitBeat::longest_wait);
    EXPECT_EQ(commit_after(CommitBeat::longest_wait, {}), std::nullopt) << "arrivals and such do not keep it";
    EXPECT_EQ(commit_after(100ms, {"B"}), std::nullopt);
}

TEST_F(Beat, QuickensWithTheMoves) {
    std::vector<std::string> rooms;
    while (std::ssize(rooms) < CommitBeat::moves_per_beat) rooms.push_back(std::to_string(rooms.size()));
    commit_after(1s, {"A"});
    EXPECT_EQ(commit_after(1ms, rooms), 1ms);
    rooms.resize(rooms.size() / 2);
    EXPECT_EQ(commit_after(1ms, rooms), 2ms);
}

TEST_F(Beat, LeavesASlowCommitItsPartOfTheWait) {
    commit_after(1s, {"A"});
    EXPECT_EQ(commit_after(1ms, {"B"}, 3ms), CommitBeat::longest_wait - 3ms);
    EXPECT_LT(commit_after(5ms, {"A"}, 60ms).value(), 0ms) << "what has gathered goes at once";
}

}  // namespace
}  // namespace gomoku::server
