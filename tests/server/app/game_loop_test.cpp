#include "server/app/game_loop.hpp"

#include <boost/asio/post.hpp>
#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

TEST(GameLoop, ServesWhatIsReadyAndEndsAGatheringNoSoonerThanAsked) {
    asio::io_context io;
    GameLoop loop(io);
    std::vector<std::string> steps;
    const Instant until = steady_time() + Duration(2);
    asio::post(io, [&] {
        loop.gather_until(until, [&] { steps.emplace_back(steady_time() >= until ? "ended" : "ended early"); });
        asio::post(io, [&] { steps.emplace_back("served"); });
        steps.emplace_back("began");
    });
    loop.run();
    EXPECT_THAT(steps, testing::ElementsAre("began", "served", "ended"));
}

TEST(GameLoop, EndsAGatheringThoughInputsNeverStop) {
    asio::io_context io;
    GameLoop loop(io);
    bool has_ended = false;
    std::function<void()> flood;
    flood = [&] {
        if (!has_ended) asio::post(io, flood);
    };
    asio::post(io, [&] { loop.gather_until(steady_time(), [&] { has_ended = true; }); });
    asio::post(io, flood);
    loop.run();
    EXPECT_TRUE(has_ended);
}

}  // namespace
}  // namespace gomoku::server
