#include "server/net/ws/write_queue.hpp"

#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

/// Notes each write, of all that was queued.
class NotedConnection final : public Connection {
public:
    void queue(SharedText message) override { queued_ += *message; }
    bool has_queued() const override { return !queued_.empty(); }
    void flush() override {
        if (has_queued()) writes.push_back(std::exchange(queued_, {}));
    }
    void close(Farewell /*farewell*/) override {}
    void set_reading(bool /*reading*/) override {}
    void measure_lag() override {}

    std::vector<std::string> writes;

private:
    std::string queued_;
};

TEST(WriteQueue, APlayerOvertakesACrowdWhoseMessagesGatherInOrder) {
    asio::io_context io;
    WriteQueue queue(io);
    std::vector<std::shared_ptr<NotedConnection>> crowd(3 * WriteQueue::crowd_slice);
    std::ranges::generate(crowd, [] { return std::make_shared<NotedConnection>(); });
    const auto text = [](const char* letters) { return std::make_shared<const std::string>(letters); };

    for (const auto& each : crowd) queue.send_as_one_of_a_crowd(each, text("a"));
    io.run_one();
    for (const auto& each : crowd) queue.send_as_one_of_a_crowd(each, text("b"));
    queue.send(crowd.back(), text("c"));
    io.run_one();
    EXPECT_THAT(crowd.back()->writes, testing::ElementsAre("abc"));
    EXPECT_THAT(crowd.at(crowd.size() - 2)->writes, testing::IsEmpty());

    io.run();
    EXPECT_THAT(crowd.front()->writes, testing::ElementsAre("a", "b"));
    EXPECT_THAT(crowd.at(crowd.size() - 2)->writes, testing::ElementsAre("ab"));
}

}  // namespace
}  // namespace gomoku::server
