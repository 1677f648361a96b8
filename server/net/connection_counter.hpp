#pragma once

#include <optional>
#include <string>
#include <unordered_map>

#include "server/core/rate_limiter.hpp"

namespace gomoku::server {

/// Counts open sockets, HTTP and WebSocket alike, in all and by address. It must outlive its tickets.
class ConnectionCounter {
public:
    /// One socket's place in the count, which it gives up when destroyed.
    class Ticket {
    public:
        Ticket(Ticket&& other) noexcept;
        Ticket& operator=(Ticket&&) = delete;
        ~Ticket();

        /// Empty until assigned.
        const std::string& address() const { return address_; }

        /// Counts the socket for this address instead; false, with nothing changed, if that has its fill.
        [[nodiscard]] bool assign(const std::string& address);

    private:
        friend ConnectionCounter;
        explicit Ticket(ConnectionCounter& counter) : counter_(&counter) {}

        ConnectionCounter* counter_;
        std::string address_;
    };

    ConnectionCounter(std::size_t max_in_all, std::size_t max_per_address)
        : max_in_all_(max_in_all), max_per_address_(max_per_address) {}

    std::size_t max_in_all() const { return max_in_all_; }

    /// Nothing if the server is full.
    std::optional<Ticket> admit();

private:
    void release(const std::string& address);
    bool may_warn();

    std::size_t max_in_all_;
    std::size_t max_per_address_;
    std::size_t in_all_ = 0;
    std::unordered_map<std::string, std::size_t> by_address_;
    RateLimiter warnings_{1, std::chrono::seconds(10), 3};
};

}  // namespace gomoku::server
