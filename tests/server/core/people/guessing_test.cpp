#include "tests/support/club.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;
using server::GuessGuard;

class Guessing : public testing::Test {
protected:
    std::optional<Duration> wait_of(const std::string& name, const std::string& address) {
        return guard.admit(name, address, now);
    }

    server::Limits limits;
    GuessGuard guard{limits, server::Cluster::none()};
    Instant now;
};

TEST_F(Guessing, IsSlowedAfterFiveInAnySpellingAndRefusedOnlyInBulk) {
    for (const char* name : {"Ada", "ada", "ADA", " Ada", "Ａda"}) EXPECT_EQ(wait_of(name, "far"), 0s);
    for (const Duration wait : {5s, 10s, 15s, 20s}) EXPECT_EQ(wait_of("Ada", "far"), wait);
    EXPECT_EQ(wait_of("Ada", "far"), std::nullopt);
    EXPECT_EQ(wait_of("Bo", "far"), 0s);
}

TEST_F(Guessing, FromManyAddressesSharesOneLineThatTheOwnerPasses) {
    int served = 0;
    for (int guess = 0; guess < 2000; ++guess) served += wait_of("Ada", std::to_string(guess % 50)) ? 1 : 0;
    EXPECT_EQ(served, 50 * 2 + 4);
    EXPECT_EQ(wait_of("Ada", "home"), 0s);
    EXPECT_EQ(wait_of("Ada", "home"), 0s) << "she may mistype once";
}

TEST_F(Guessing, ByOnePupilSlowsTheSchoolButLocksNobodyOut) {
    for (int guess = 0; guess < 500; ++guess) EXPECT_EQ(wait_of(std::to_string(guess), "school"), 0s);
    EXPECT_EQ(wait_of("Ada", "school"), 250ms);
    for (int guess = 0; guess < 500; ++guess) wait_of("x" + std::to_string(guess), "school");
    EXPECT_EQ(wait_of("Bo", "school"), 20s);
}

TEST_F(Guessing, RightPasswordsCountForNothingAndWrongOnesAreForgotten) {
    for (int login = 0; login < 1000; ++login) {
        ASSERT_EQ(wait_of("Ada", "school"), 0s);
        guard.acquit("Ada", "school");
    }
    while (wait_of("Ada", "school")) continue;
    now += 1h;
    guard.run_due(now);
    EXPECT_EQ(guard.count_deadlines(), 0U);
    EXPECT_EQ(wait_of("Ada", "school"), 0s);
}

TEST(SlowedLogin, OutlastsTheTimeForAHelloAndThenLetsTheOwnerIn) {
    Club club;
    club.member("Ada");
    const auto send_login = [&](const char* password) -> Peer& {
        Peer& peer = club.connect();
        peer.send(
            Json{{"type", "hello"}, {"protocol", 1}, {"login", {{"name", "Ada"}, {"password", password}}}}.dump());
        club.run_jobs();
        return peer;
    };
    for (int guess = 0; guess < 8; ++guess) send_login("wrong");
    const Peer& owner = send_login(usual_password);
    club.advance(19s);
    club.run_jobs();
    EXPECT_TRUE(owner.received.empty());
    club.advance(1s);
    club.run_jobs();
    EXPECT_EQ(owner.welcome["name"], "Ada");
    EXPECT_FALSE(owner.was_expelled());
}

}  // namespace
}  // namespace gomoku::test
