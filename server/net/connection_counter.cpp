#include "server/net/connection_counter.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace gomoku::server {

ConnectionCounter::Ticket::Ticket(Ticket&& other) noexcept
    : counter_(std::exchange(other.counter_, nullptr)), address_(std::move(other.address_)) {}

ConnectionCounter::Ticket::~Ticket() {
    if (counter_ == nullptr) return;
    counter_->release(address_);
    --counter_->in_all_;
}

bool ConnectionCounter::Ticket::assign(const std::string& address) {
    if (address == address_) return true;
    std::size_t& count = counter_->by_address_[address];
    if (count >= counter_->max_per_address_) {
        if (counter_->may_warn()) {
            spdlog::warn("{} has reached --max-connections-per-address; if it is a proxy, name it in --trusted-proxy",
                         address);
        }
        return false;
    }
    ++count;
    counter_->release(std::exchange(address_, address));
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

void ConnectionCounter::release(const std::string& address) {
    const auto found = by_address_.find(address);
    if (found != by_address_.end() && --found->second == 0) by_address_.erase(found);
}

bool ConnectionCounter::may_warn() {
    return warnings_.admit(std::chrono::steady_clock::now());
}

}  // namespace gomoku::server
