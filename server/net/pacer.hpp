#pragma once

#include <functional>
#include <list>
#include <string>
#include <unordered_map>

#include "server/core/base/timetable.hpp"

namespace gomoku::server {

/// Gives each address at most a share of the game thread, by charging its requests the time that they take. Beyond
/// that they wait, and nothing is refused. A socket reads nothing while its request waits, which bounds the queues.
class Pacer {
public:
    /// How far an address may run ahead of its share, and so about the longest that it keeps others waiting.
    static constexpr Duration slice{2};

    /// For what a request costs before and after its own work: the system calls that read it and send the answer.
    static constexpr std::chrono::microseconds overhead{30};

    /// A request that seems to take longer has been interrupted, which is not its sender's doing.
    static constexpr Duration highest_charge{10};

    /// `wake_at` asks for wake() at that time, instead of at any time asked for before.
    Pacer(std::size_t percent, std::function<Instant()> now, std::function<void(Instant)> wake_at)
        : percent_(static_cast<std::int64_t>(percent)), now_(std::move(now)), wake_at_(std::move(wake_at)) {}

    /// Does the work now or later. If it must wait and `is_urgent()`, it passes that of the address which is not.
    void run(const std::string& address, auto work, auto is_urgent) {
        Lane& lane = lane_of(address);
        if (lane.is_empty() && has_credit(lane)) {
            run_and_charge(lane, work);
            return;
        }
        (is_urgent() ? lane.urgent : lane.waiting).emplace_back(std::move(work));
        schedule(address, lane);
    }

    void wake();

private:
    struct Lane {
        Instant paid_until;  ///< When the share will have caught up with what was used.
        std::list<std::function<void()>> urgent;
        std::list<std::function<void()>> waiting;

        bool is_empty() const { return urgent.empty() && waiting.empty(); }
    };

    Lane& lane_of(const std::string& address);
    bool has_credit(const Lane& lane) const { return lane.paid_until <= now_() + slice; }
    void schedule(const std::string& address, const Lane& lane);
    void charge(Lane& lane, Instant began) const;

    void run_and_charge(Lane& lane, auto& work) const {
        const Instant began = now_();
        work();
        charge(lane, began);
    }

    std::int64_t percent_;
    std::function<Instant()> now_;
    std::function<void(Instant)> wake_at_;
    std::unordered_map<std::string, Lane> lanes_;
    std::size_t lanes_before_sweep_ = 0;
    Timetable<std::string> resumptions_;
};

}  // namespace gomoku::server
