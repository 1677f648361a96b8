#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/bot/event_loop.hpp"
#include "client/bot/net/endpoint.hpp"

namespace gomoku::bot {

/// One connection, from dialling until it is lost or destroyed. A handler may destroy it; none is called afterwards.
class WebSocket {
public:
    struct Handlers {
        std::function<void()> on_open;
        std::function<void(const std::string& text)> on_message;
        std::function<void(const std::string& cause)> on_loss;
    };

    WebSocket(EventLoop& loop, const Endpoint& endpoint, Handlers handlers);
    WebSocket(const WebSocket&) = delete;
    WebSocket& operator=(const WebSocket&) = delete;
    ~WebSocket();

    /// Precondition: it has opened.
    void send(std::string text);

private:
    class Connection;
    std::shared_ptr<Connection> connection_;
};

}  // namespace gomoku::bot
