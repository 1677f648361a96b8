#include "server/net/pacer.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

constexpr std::size_t lanes_between_sweeps = 1000;

}  // namespace

void Pacer::wake() {
    if (const auto address = resumptions_.take_due(now_())) {
        Lane& lane = lanes_.at(*address);
        while (!lane.is_empty() && has_credit(lane)) {
            auto& queue = lane.urgent.empty() ? lane.waiting : lane.urgent;
            run_and_charge(lane, queue.front());
            queue.pop_front();
        }
        if (!lane.is_empty()) resumptions_.set(*address, lane.paid_until);
    }
    if (const auto next = resumptions_.next()) wake_at_(*next);
}

Pacer::Lane& Pacer::lane_of(const std::string& address) {
    if (lanes_.size() >= lanes_before_sweep_) {
        std::erase_if(lanes_, [now = now_()](const auto& each) {
            return each.second.is_empty() && each.second.paid_until <= now;
        });
        lanes_before_sweep_ = lanes_.size() + lanes_between_sweeps;
    }
    return lanes_[address];
}

void Pacer::schedule(const std::string& address, const Lane& lane) {
    const auto earlier = resumptions_.next();
    resumptions_.set_no_later_than(address, lane.paid_until);
    if (resumptions_.next() != earlier) wake_at_(lane.paid_until);
}

void Pacer::charge(Lane& lane, Instant began) const {
    const auto cost = std::min<Instant::duration>(now_() - began, highest_charge) + overhead;
    lane.paid_until = std::max(lane.paid_until, began) + cost * 100 / percent_;
}

}  // namespace gomoku::server
