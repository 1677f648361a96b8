#include "server/net/connection_counter.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace gomoku::server {

ConnectionCounter::Ticket::Ticket(Ticket&& other) noexcept
    : counter_(std::exchange(other.counter_, nullptr)), address_(std::move(other.address_)), kind_(other.kind_) {}

ConnectionCounter::Ticket::~Ticket() {
    if (counter_ == nullptr) return;
    counter_->release({address_, kind_});
    --counter_->in_all_;
}

bool ConnectionCounter::Ticket::assign(const std::string& address, SocketKind kind) {
    if (address == address_ && kind == kind_) return true;
    std::size_t& count = counter_->by_holder_[{address, kind}];
    if (count >= counter_->websockets_per_address_ * (kind == SocketKind::http ? http_sockets_per_websocket : 1)) {
        if (counter_->may_warn()) {
            spdlog::warn("{} has reached --max-connections-per-address; if it is a proxy, name it in --trusted-proxy",
                         address);
        }
        return false;
    }
    ++count;
    counter_->release({std::exchange(address_, address), std::exchange(kind_, kind)});
    return true;
}

std::optional<ConnectionCounter::Ticket> ConnectionCounter::admit() {
    if (in_all_ >= max_in_all_) {
        if (may_warn()) spdlog::warn("the server is full at {} connections", in_all_);
        return std::nullopt;
    }
    ++in_all_;
    return Ticket(*this);
}

void ConnectionCounter::release(const Holder& holder) {
    const auto found = by_holder_.find(holder);
    if (found != by_holder_.end() && --found->second == 0) by_holder_.erase(found);
}

bool ConnectionCounter::may_warn() {
    return warnings_.admit(std::chrono::steady_clock::now());
}

}  // namespace gomoku::server
