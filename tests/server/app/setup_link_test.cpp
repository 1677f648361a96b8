#include "server/app/setup_link.hpp"

#include <gtest/gtest.h>

namespace gomoku::server {
namespace {

TEST(SetupLink, HasTheAddressThatIsLikeliestToWork) {
    const Surroundings office{.addresses = {{"eth0", "192.168.1.20"}}};
    const Bound everywhere{"::", 8080};
    EXPECT_EQ(setup_link("c0de", {}, everywhere, office), "http://192.168.1.20:8080/admin#setup=c0de");
    EXPECT_EQ(setup_link("c0de", {}, everywhere, {.in_container = true}), "http://localhost:8080/admin#setup=c0de");
    EXPECT_EQ(setup_link("c0de", {}, {"::1", 9000}, office), "http://[::1]:9000/admin#setup=c0de");
    EXPECT_EQ(setup_link("c0de", {.public_url = "https://go.example/club", .access_code = "a b#"}, everywhere, office),
              "https://go.example/club/admin?access=a%20b%23#setup=c0de");
}

}  // namespace
}  // namespace gomoku::server
