#include "client/bot/event_loop.hpp"

#include <csignal>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "client/bot/io_context.hpp"

namespace gomoku::bot {

struct EventLoop::Parts {
    IoContext context;
    boost::asio::signal_set signals{context};
    std::function<void()> on_signal;

    void await_signal() {
        signals.async_wait([this](boost::system::error_code error, int /*number*/) {
            if (error) return;
            await_signal();
            on_signal();
        });
    }
};

EventLoop::EventLoop(Signals signals) : parts_(std::make_unique<Parts>()) {
    std::signal(SIGPIPE, SIG_IGN);  // An engine may die while it is written to.
    if (signals == Signals::left_alone) return;
    parts_->signals.add(SIGINT);
    parts_->signals.add(SIGTERM);
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) parts_->signals.add(SIGHUP);  // Under nohup it stays ignored.
}

EventLoop::~EventLoop() = default;

IoContext& EventLoop::context() {
    return parts_->context;
}

void EventLoop::run(std::function<void()> on_signal) {
    parts_->on_signal = std::move(on_signal);
    parts_->await_signal();
    parts_->context.run();
}

void EventLoop::stop() {
    parts_->context.stop();
}

void EventLoop::run_until(const std::function<bool()>& is_done) {
    const auto keep_running = boost::asio::make_work_guard(parts_->context.get_executor());
    parts_->context.restart();
    while (!is_done()) parts_->context.run_one_for(std::chrono::milliseconds(5));
}

struct Timer::Wait {
    boost::asio::steady_timer timer;
};

Timer::Timer(EventLoop& loop) : loop_(loop) {}

Timer::~Timer() = default;

void Timer::start(Duration delay, std::function<void()> action) {
    wait_ = std::make_shared<Wait>(Wait{boost::asio::steady_timer(loop_.context(), delay)});
    wait_->timer.async_wait([wait = std::weak_ptr(wait_), action = std::move(action)](boost::system::error_code) {
        if (!wait.expired()) action();
    });
}

void Timer::cancel() {
    wait_.reset();
}

}  // namespace gomoku::bot
