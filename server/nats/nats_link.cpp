#include "server/nats/nats_link.hpp"

#include <chrono>
#include <deque>
#include <stdexcept>
#include <thread>

#include <spdlog/spdlog.h>

#include "server/nats/nats_connection.hpp"

namespace gomoku::server {

/// libnats writes to its socket on the caller's thread. So a thread of our own does the sending, and the reconnecting.
struct NatsLink::State {
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds reconnect_pause{250};
    static constexpr std::chrono::seconds time_to_leave{1};
    static constexpr std::chrono::seconds warning_pause{10};
    static constexpr std::size_t max_queued_messages = 65'536;
    static constexpr std::size_t max_queued_bytes = std::size_t{64} << 20U;

    struct Outgoing {
        std::optional<NodeId> to;
        std::string message;
    };

    std::string subject_of(std::optional<NodeId> to) const {
        return prefix + (to ? std::to_string(static_cast<std::uint64_t>(*to)) : "all");
    }

    void warn(const std::string& what) {
        {
            const std::scoped_lock lock(mutex);
            if (Clock::now() < next_warning) return;
            next_warning = Clock::now() + warning_pause;
        }
        spdlog::warn("NATS: {}", what);
    }

    void set_up(bool value) {
        const std::scoped_lock lock(mutex);
        up = value;
        queue.clear();
        queued_bytes = 0;
        changed.notify_one();
    }

    void connect() {
        connection.emplace(config, std::vector{subject_of(std::nullopt), subject_of(self)},
                           NatsConnection::Events{.received = receiver,
                                                  .troubled = [this](const std::string& what) { warn(what); },
                                                  .closed = [this] { set_up(false); }});
        // Should it have closed just now, the first message finds that out.
        set_up(true);
    }

    /// Waits for a message. There is none once the link is down, or all has left that is to leave.
    std::optional<Outgoing> next() {
        std::unique_lock lock(mutex);
        changed.wait(lock, [this] { return !queue.empty() || !up || leave_by; });
        if (queue.empty() || (leave_by && Clock::now() > *leave_by)) return std::nullopt;
        Outgoing outgoing = std::move(queue.front());
        queue.pop_front();
        queued_bytes -= outgoing.message.size();
        return outgoing;
    }

    bool is_leaving_within(std::chrono::milliseconds wait) {
        std::unique_lock lock(mutex);
        return changed.wait_for(lock, wait, [this] { return leave_by.has_value(); });
    }

    /// Returns false if the link is destroyed first.
    bool reconnect() {
        std::string reason_given;
        Clock::time_point next_report = Clock::now() + warning_pause;
        while (!is_leaving_within(reconnect_pause)) {
            try {
                connect();
                return true;
            } catch (const std::runtime_error& error) {
                if (reason_given == error.what() || Clock::now() < next_report) continue;
                reason_given = error.what();
                next_report = Clock::now() + warning_pause;
                spdlog::warn("still no link to NATS: {}", reason_given);
            }
        }
        return false;
    }

    void run() {
        while (true) {
            while (const auto outgoing = next())
                if (!connection->send(subject_of(outgoing->to), outgoing->message)) break;
            if (is_leaving_within({})) break;
            spdlog::warn("lost the link to NATS: {}", connection->why_lost());
            connection.reset();
            set_up(false);
            if (!reconnect()) return;
            spdlog::info("the link to NATS is back");
        }
        connection->flush();
        connection.reset();
    }

    const NatsConfig config;
    const std::string prefix;
    const NodeId self;
    const Receiver receiver;

    std::mutex mutex;  ///< For all down to the next gap.
    std::condition_variable changed;
    std::deque<Outgoing> queue;
    std::size_t queued_bytes = 0;
    bool up = false;
    std::optional<Clock::time_point> leave_by;
    Clock::time_point next_warning;

    std::optional<NatsConnection> connection;
    std::thread sender;

    State(NatsConfig nats, const std::string& service, NodeId node, Receiver on_message)
        : config(std::move(nats)), prefix("gomoku." + service + "."), self(node), receiver(std::move(on_message)) {}
};

NatsLink::NatsLink(const NatsConfig& config, const std::string& service, NodeId self, Receiver receiver)
    : state_(std::make_unique<State>(config, service, self, std::move(receiver))) {
    try {
        state_->connect();
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(std::string("cannot connect to NATS: ") + error.what());
    }
    state_->sender = std::thread(&State::run, state_.get());
}

NatsLink::~NatsLink() {
    {
        const std::scoped_lock lock(state_->mutex);
        state_->leave_by = State::Clock::now() + State::time_to_leave;
    }
    state_->changed.notify_one();
    state_->sender.join();
}

void NatsLink::publish(std::optional<NodeId> to, std::string message) {
    State& state = *state_;
    std::unique_lock lock(state.mutex);
    if (!state.up) return;
    if (state.queue.size() >= State::max_queued_messages ||
        state.queued_bytes + message.size() > State::max_queued_bytes) {
        lock.unlock();
        state.warn("messages cannot leave as fast as they are made, and some are dropped");
        return;
    }
    state.queued_bytes += message.size();
    state.queue.push_back({to, std::move(message)});
    lock.unlock();
    state.changed.notify_one();
}

}  // namespace gomoku::server
