#pragma once

#include <functional>
#include <optional>
#include <thread>
#include <utility>

#include "server/app/real_time.hpp"
#include "server/net/socket.hpp"

namespace gomoku::server {

/// Runs the game thread's handlers, and can let inputs wait in their sockets so that one wake-up serves them all.
class GameLoop {
public:
    /// After its sleep, a flood or a crowd holds up the end of a gathering for no longer than this.
    static constexpr Duration longest_catching_up{1};

    explicit GameLoop(asio::io_context& io) : io_(io) {}

    /// Returns when the context is stopped, or has no more work.
    void run() {
        while (io_.run_one() > 0) {
            if (const auto gathering = std::exchange(gathering_, std::nullopt)) gather(*gathering);
        }
    }

    /// After the handler at hand: serves what is ready, sleeps until that time, serves what has come, and calls `then`.
    void gather_until(Instant time, std::function<void()> then) { gathering_ = {time, std::move(then)}; }

private:
    struct Gathering {
        Instant until;
        std::function<void()> then;
    };

    void gather(const Gathering& gathering) {
        serve_what_is_ready(gathering.until);
        std::this_thread::sleep_until(gathering.until);
        serve_what_is_ready(steady_time() + longest_catching_up);
        gathering.then();
    }

    void serve_what_is_ready(Instant deadline) {
        while (io_.poll_one() > 0 && steady_time() < deadline) {
        }
    }

    asio::io_context& io_;
    std::optional<Gathering> gathering_;
};

}  // namespace gomoku::server
