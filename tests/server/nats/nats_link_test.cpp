#include "server/nats/nats_link.hpp"

#include <algorithm>
#include <condition_variable>

#include <gmock/gmock.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include "tests/server/nats/nats_server.hpp"

namespace gomoku::server {
namespace {

using namespace std::chrono_literals;
using test::NatsServer;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr NodeId ada{1};
constexpr NodeId bo{-2};

/// Gathers texts from other threads.
class Inbox {
public:
    void add(std::string text) {
        const std::scoped_lock lock(mutex_);
        texts_.push_back(std::move(text));
        changed_.notify_all();
    }

    NatsLink::Receiver receiver() {
        return [this](std::string text) { add(std::move(text)); };
    }

    /// Takes all that has come, once the latest holds `last`.
    std::vector<std::string> up_to(const std::string& last) {
        std::unique_lock lock(mutex_);
        const auto has_come = [&] { return !texts_.empty() && texts_.back().find(last) != std::string::npos; };
        EXPECT_TRUE(changed_.wait_for(lock, 30s, has_come)) << "never came: " << last;
        return std::exchange(texts_, {});
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::vector<std::string> texts_;
};

struct LogLines : spdlog::sinks::base_sink<std::mutex>, Inbox {
    void sink_it_(const spdlog::details::log_msg& line) override { add({line.payload.begin(), line.payload.end()}); }
    void flush_() override {}
};

struct Nats : testing::Test {
    Nats() { spdlog::set_default_logger(std::make_shared<spdlog::logger>("test", log)); }

    /// Why a link cannot be made, or nothing if it can.
    std::string refusal(const NatsConfig& config) {
        try {
            const NatsLink link(config, "club", ada, inbox.receiver());
            return "";
        } catch (const std::runtime_error& error) {
            return error.what();
        }
    }

    std::shared_ptr<LogLines> log = std::make_shared<LogLines>();
    Inbox inbox;
};

TEST_F(Nats, MessagesForOneAndForAllComeInOrderToJustThoseMeant) {
    const NatsServer server;
    Inbox of_bo;
    Inbox of_stranger;
    NatsLink sender({server.url()}, "club", ada, inbox.receiver());
    const NatsLink receiver({server.url()}, "club", bo, of_bo.receiver());
    NatsLink stranger({server.url()}, "school", bo, of_stranger.receiver());

    std::vector<std::string> for_ada;
    std::vector<std::string> for_bo;
    const std::array<std::optional<NodeId>, 3> receivers{std::nullopt, ada, bo};
    for (std::size_t number = 0; number <= 3000; ++number) {
        const auto to = receivers.at(number % receivers.size());
        const std::string message = std::string("\0\r\n", 3) + std::to_string(number);
        sender.publish(to, message);
        if (to != bo) for_ada.push_back(message);
        if (to != ada) for_bo.push_back(message);
    }
    EXPECT_EQ(inbox.up_to("3000"), for_ada);
    EXPECT_EQ(of_bo.up_to("3000"), for_bo);
    stranger.publish(std::nullopt, "alone");
    EXPECT_THAT(of_stranger.up_to("alone"), ElementsAre("alone"));
}

TEST_F(Nats, LastWordsLeaveAndOneTooLargeIsDroppedAlone) {
    const NatsServer server("max_payload: 1000");
    const NatsLink receiver({server.url()}, "club", bo, inbox.receiver());
    {
        NatsLink sender({server.url()}, "club", ada, [](const std::string&) {});
        for (int count = 0; count < 5; ++count) sender.publish(bo, std::string(1001, 'x'));
        sender.publish(bo, "goodbye");
    }
    EXPECT_THAT(inbox.up_to("goodbye"), ElementsAre("goodbye"));
    EXPECT_THAT(log->up_to("max_payload"), ElementsAre(HasSubstr("1001 bytes")));
}

TEST_F(Nats, ItOutlastsARestartAndRefusalsAndKeepsNothingMeanwhile) {
    NatsServer server("authorization { token: sesame }");
    NatsLink link({server.url("sesame@")}, "club", ada, inbox.receiver());
    server.restart("authorization { token: another }");
    EXPECT_THAT(log->up_to("lost the link"), ElementsAre(Not(HasSubstr("sesame"))));
    for (int count = 0; count < 3; ++count) server.await_line("authentication error");
    link.publish(ada, "meanwhile");

    server.restart("authorization { token: sesame }");
    log->up_to("is back");
    link.publish(ada, "after");
    EXPECT_THAT(inbox.up_to("after"), ElementsAre("after"));
}

TEST_F(Nats, PublishingDoesNotWaitForAServerThatReadsNothing) {
    const NatsServer server;
    NatsLink link({server.url()}, "club", ada, inbox.receiver());
    server.freeze();
    std::chrono::steady_clock::duration longest{};
    for (int count = 0; count < 400; ++count) {
        std::string message(std::size_t{256} << 10U, 'x');
        const auto start = std::chrono::steady_clock::now();
        link.publish(bo, std::move(message));
        longest = std::max(longest, std::chrono::steady_clock::now() - start);
    }
    EXPECT_LT(longest, 1500ms);  // A write that waits takes 2 s.
    EXPECT_THAT(log->up_to("lost the link"), ElementsAre(HasSubstr("dropped"), HasSubstr("lost")));
    server.thaw();
    log->up_to("is back");
}

TEST_F(Nats, AnIdleLinkThatDiesIsNoticed) {
    const NatsServer server;
    const NatsLink link({server.url()}, "club", ada, inbox.receiver());
    server.freeze();
    EXPECT_THAT(log->up_to("lost the link"), ElementsAre(HasSubstr("does not answer")));
    server.thaw();
}

TEST_F(Nats, AStartThatFailsSaysWhyAndNoSecret) {
    const NatsServer server(R"(authorization { users: [
        {user: club, password: sesame}, {user: deaf, password: sesame, permissions: {subscribe: other}}] })");
    const auto says = [](const char* cause) { return AllOf(HasSubstr(cause), Not(HasSubstr("sesam"))); };
    EXPECT_EQ(refusal({server.url("club:sesame@")}), "");
    EXPECT_THAT(refusal({server.url("club:sesamy@")}), says("refused the password"));
    EXPECT_THAT(refusal({server.url("deaf:sesame@")}), says("may not subscribe"));
    EXPECT_THAT(refusal({server.url("club:sesame,2@")}), says("must begin with"));
    EXPECT_THAT(refusal({"nats://127.0.0.1:sesame"}), says("must be like"));
    EXPECT_THAT(refusal({"tls://club:sesame@127.0.0.1:" + server.port()}), says("TLS"));
    EXPECT_THAT(refusal({.urls = server.url(), .credentials = "absent.creds"}), says("absent.creds cannot be read"));

    const std::string gone = NatsServer().url("club:sesame@");
    EXPECT_THAT(refusal({gone}), says("no server answers"));
    EXPECT_EQ(refusal({gone + ", " + server.url("club:sesame@")}), "");
}

TEST_F(Nats, TlsChecksTheIssuerTheHostNameAndTheClient) {
    const test::ScratchFolder folder;
    const std::string certificate = folder.path() / "certificate.pem";
    const std::string key = folder.path() / "key.pem";
    const std::string make =
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=club "
        "-addext subjectAltName=IP:127.0.0.1 -out '" +
        certificate + "' -keyout '" + key + "' 2>/dev/null";
    ASSERT_EQ(std::system(make.c_str()), 0);
    const NatsServer server("tls { verify: true, timeout: 10, cert_file: '" + certificate + "', key_file: '" + key +
                            "', ca_file: '" + certificate + "' }");
    const std::string url = "tls://127.0.0.1:" + server.port();

    EXPECT_THAT(refusal({url, {}, {}, certificate, key}), HasSubstr("self-signed"));
    EXPECT_THAT(refusal({"tls://localhost:" + server.port(), {}, certificate, certificate, key}),
                HasSubstr("mismatch"));
    EXPECT_NE(refusal({url, {}, certificate}), "");
    NatsLink link({url, {}, certificate, certificate, key}, "club", ada, inbox.receiver());
    link.publish(std::nullopt, "in private");
    inbox.up_to("in private");
}

}  // namespace
}  // namespace gomoku::server
