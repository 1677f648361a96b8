#pragma once

#include <map>
#include <optional>
#include <string>

#include "server/core/base/rate_limiter.hpp"

namespace gomoku::server {

/// A browser keeps up to six HTTP sockets beside its WebSocket, so an address has a separate allowance of each.
enum class SocketKind : std::uint8_t { http, websocket };

/// Counts open sockets, in all and by address. It must outlive its tickets.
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

        /// Counts the socket as this kind, for this address; false, with nothing changed, if that has its fill.
        [[nodiscard]] bool assign(const std::string& address, SocketKind kind);

    private:
        friend ConnectionCounter;
        explicit Ticket(ConnectionCounter& counter) : counter_(&counter) {}

        ConnectionCounter* counter_;
        std::string address_;
        SocketKind kind_ = SocketKind::http;
    };

    static constexpr std::size_t http_sockets_per_websocket = 3;

    ConnectionCounter(std::size_t max_in_all, std::size_t websockets_per_address)
        : max_in_all_(max_in_all), websockets_per_address_(websockets_per_address) {}

    std::size_t max_in_all() const { return max_in_all_; }

    /// Nothing if the server is full.
    std::optional<Ticket> admit();

private:
    using Holder = std::pair<std::string, SocketKind>;

    void release(const Holder& holder);
    bool may_warn();

    std::size_t max_in_all_;
    std::size_t websockets_per_address_;
    std::size_t in_all_ = 0;
    std::map<Holder, std::size_t> by_holder_;
    RateLimiter warnings_{1, std::chrono::seconds(10), 3};
};

}  // namespace gomoku::server
