#include "server/net/server.hpp"

#include <csignal>
#include <unordered_map>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <sodium.h>
#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include "server/net/http_session.hpp"
#include "server/net/listener.hpp"
#include "server/net/password.hpp"

namespace gomoku::server {
namespace {

Instant now() {
    return std::chrono::steady_clock::now();
}

/// Each connection takes a descriptor, and the usual soft limit is only 1,024.
void raise_descriptor_limit() {
    rlimit limit{};
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0) spdlog::debug("up to {} open descriptors", limit.rlim_cur);
}

/// Joins the hub to the world: sockets become its inputs, and its effects are carried out.
class Server final : public Switchboard, public Effects {
public:
    Server(const std::string& host, std::uint16_t port, HubConfig config)
        : hub_(std::move(config), *this),
          listener_(io_, host, port, [this](Socket socket) { start_http_session(std::move(socket), *this); }) {
        signals_.async_wait([this](NetError, int) { shut_down(); });
    }

    Bound bound() const { return {listener_.endpoint().address().to_string(), listener_.endpoint().port()}; }
    void run() { io_.run(); }

    const Lobby& lobby() const override { return hub_.lobby(); }

    ConnectionId opened(std::shared_ptr<Connection> connection) override {
        const ConnectionId id{++connections_opened_};
        spdlog::debug("connection {} opened", connections_opened_);
        if (stopping_) connection->close(Farewell::going_away);
        connections_.emplace(id, std::move(connection));
        hub_.connect(id);
        return id;
    }

    void received(ConnectionId connection, std::string_view text) override { hub_.receive(connection, text, now()); }

    void closed(ConnectionId connection) override {
        hub_.disconnect(connection, now());
        connections_.erase(connection);
        if (stopping_ && connections_.empty()) io_.stop();
    }

    void send(ConnectionId connection, const SharedText& message) override {
        connections_.at(connection)->send(message);
    }

    void expel(ConnectionId connection) override {
        spdlog::info("connection {} closed: too many unanswered requests", static_cast<std::uint64_t>(connection));
        connections_.at(connection)->close(Farewell::broke_limit);
    }

    void wake_at(Instant time) override {
        alarm_.expires_at(time);
        alarm_.async_wait([this](NetError) { hub_.wake(); });
    }

    void start_password_job(ConnectionId connection, PasswordJob job) override {
        asio::post(password_thread_, [this, connection, job = std::move(job)] {
            asio::post(io_, [this, connection, hash = run_password_job(job)] {
                hub_.finish_password_job(connection, hash, now());
            });
        });
    }

    std::uint64_t random() override {
        std::uint64_t bits = 0;
        randombytes_buf(&bits, sizeof bits);
        return bits;
    }

private:
    /// Each connection closes within its own deadline, and the last one stops the loop.
    void shut_down() {
        spdlog::info("stopping with {} connections and {} rooms", connections_.size(), hub_.room_count());
        stopping_ = true;
        listener_.close();
        for (const auto& [id, connection] : connections_) connection->close(Farewell::going_away);
        if (connections_.empty()) io_.stop();
    }

    asio::io_context io_{1};
    Hub hub_;
    std::unordered_map<ConnectionId, std::shared_ptr<Connection>> connections_;
    std::uint64_t connections_opened_ = 0;
    bool stopping_ = false;
    Listener listener_;
    asio::steady_timer alarm_{io_};
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
    asio::thread_pool password_thread_{1};  // Last, so that it is joined while all that it posts to still exists.
};

}  // namespace

void run_server(const std::string& host, std::uint16_t port, HubConfig config,
                const std::function<void(const Bound&)>& on_ready) {
    if (sodium_init() < 0) throw std::runtime_error("the system gives no random numbers");
    // Whoever reads the log may go away; that must not end the games.
    if (std::signal(SIGPIPE, SIG_IGN) == SIG_ERR) spdlog::warn("cannot ignore SIGPIPE");
    raise_descriptor_limit();

    Server server(host, port, std::move(config));
    on_ready(server.bound());
    server.run();
}

}  // namespace gomoku::server
