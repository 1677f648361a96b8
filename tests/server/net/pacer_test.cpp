#include "server/net/pacer.hpp"

#include <gmock/gmock.h>

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;

/// Each address may have a quarter of the time.
class Pacing : public testing::Test {
protected:
    void request(const std::string& address, const std::string& name, Instant::duration cost, bool is_urgent = false) {
        const auto work = [this, name, cost] {
            now += cost - Pacer::overhead;
            served.push_back(name);
        };
        pacer.run(address, work, [is_urgent] { return is_urgent; });
    }

    void serve_all() {
        while (alarm) {
            now = std::max(now, *std::exchange(alarm, std::nullopt));
            pacer.wake();
        }
    }

    Instant now;
    std::optional<Instant> alarm;
    std::vector<std::string> served;
    Pacer pacer{25, [this] { return now; }, [this](Instant time) { alarm = time; }};
};

TEST_F(Pacing, AnAddressGetsItsShareWhateverItsRequestsCost) {
    for (const auto cost : {100us, 1000us, 5000us}) {
        const Instant began = now;
        served.clear();
        for (auto sum = 0us; sum < 100ms; sum += cost) request("school", "page", cost);
        serve_all();
        EXPECT_EQ(std::ssize(served), 100ms / cost) << "nothing is refused";
        EXPECT_GE(now - began, 400ms - 4 * cost - Pacer::slice);
        EXPECT_LE(now - began, 400ms);
        now += 1s;
    }
}

TEST_F(Pacing, OthersAreServedAtOnceAndItsOwnPlayersFirst) {
    for (const char* name : {"flood 1", "flood 2", "flood 3"}) request("school", name, 1ms);
    request("school", "pupil's move", 100us, /*is_urgent=*/true);
    request("home", "stranger", 100us);
    serve_all();
    EXPECT_THAT(served, testing::ElementsAre("flood 1", "stranger", "pupil's move", "flood 2", "flood 3"));
}

TEST_F(Pacing, AFreezeInTheMiddleOfARequestIsNotHeldAgainstIt) {
    request("home", "frozen", 70s);
    request("home", "next", 100us);
    EXPECT_EQ(served.size(), 2U);
}

TEST_F(Pacing, ADebtOutlastsTheSweepingOfIdleAddresses) {
    request("school", "first", 10ms);
    for (int number = 0; number < 3000; ++number) request(std::to_string(number), "other", Pacer::overhead);
    request("school", "second", 1ms);
    EXPECT_EQ(served.back(), "other");
    serve_all();
    EXPECT_EQ(served.back(), "second");
}

}  // namespace
}  // namespace gomoku::server
