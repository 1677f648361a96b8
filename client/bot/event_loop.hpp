#pragma once

#include <functional>
#include <memory>

#include "common/time.hpp"

namespace gomoku::bot {

struct IoContext;

/// The one thread's loop. It keeps Asio out of the code that needs only to wait.
class EventLoop {
public:
    enum class Signals : std::uint8_t { caught, left_alone };

    explicit EventLoop(Signals signals = Signals::caught);
    ~EventLoop();

    IoContext& context();

    /// Runs until stop(). SIGINT, SIGTERM and SIGHUP call `on_signal`.
    void run(std::function<void()> on_signal);
    void stop();

    /// Instead of those two. It asks after each event, and at least every few milliseconds.
    void run_until(const std::function<bool()>& is_done);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Unlike Asio's, it never fires once it has been cancelled, started anew or destroyed.
class Timer {
public:
    explicit Timer(EventLoop& loop);
    ~Timer();

    void start(Duration delay, std::function<void()> action);
    void cancel();

private:
    struct Wait;
    EventLoop& loop_;
    std::shared_ptr<Wait> wait_;
};

inline Duration time_since(Instant then) {
    return std::chrono::floor<Duration>(Instant::clock::now() - then);
}

}  // namespace gomoku::bot
