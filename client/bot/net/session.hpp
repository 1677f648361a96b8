#pragma once

#include <utility>

#include "client/bot/net/tokens.hpp"
#include "client/bot/net/web_socket.hpp"
#include "proto/message.hpp"

namespace gomoku::bot {

/// Pauses that double, up to a limit.
class BackOff {
public:
    BackOff(Duration shortest, Duration longest) : shortest_(shortest), longest_(longest), next_(shortest) {}

    Duration next() { return std::exchange(next_, std::min(next_ * 2, longest_)); }
    void reset() { next_ = shortest_; }

private:
    Duration shortest_;
    Duration longest_;
    Duration next_;
};

/// A player's presence on a server. It says hello, keeps the state of the room that it follows, and comes back as the
/// same player when the link is lost. It has at most one request under way.
class Session {
public:
    struct Handlers {
        std::function<void(const proto::Welcome&)> on_welcome;  ///< After each connection. It then follows no room.
        std::function<void()> on_room;
        std::function<void(const proto::Closed&)> on_closed;
        std::function<void(const proto::Challenges&)> on_challenges;  ///< All that wait; none once the link is lost.
        std::function<void(const std::string& cause)> on_failure;     ///< It has given up.
    };
    using OnReply = std::function<void(const std::optional<proto::Error>&)>;

    Session(EventLoop& loop, Endpoint endpoint, Tokens tokens, Handlers handlers);

    /// Connects anew, under this name. A server that has never been reached is not tried again.
    void open(std::string name);

    bool is_online() const { return is_online_; }
    bool can_ask() const { return is_online_ && !on_reply_; }

    /// Precondition: can_ask(). If the link is lost, no reply comes.
    void ask(const proto::Request& request, OnReply on_reply);

    /// Nothing while offline.
    const std::optional<proto::Snapshot>& room() const { return room_; }

private:
    void dial();
    void hang_up();
    void lose_link(const std::string& cause);
    void give_up(const std::string& cause);
    void say_hello(std::size_t tokens_refused);
    void take_welcome();
    void take_hello_refusal(std::size_t tokens_refused, const proto::Error& error);
    void receive(const std::string& text);
    void take(const proto::Message& message);

    EventLoop& loop_;
    Endpoint endpoint_;
    Tokens tokens_;
    Handlers handlers_;
    std::string name_;
    std::optional<proto::Welcome> welcome_;

    std::optional<WebSocket> socket_;
    Timer redial_;
    BackOff pauses_{Duration(250), std::chrono::seconds(10)};
    bool is_online_ = false;
    proto::RequestId last_request_ = 0;
    OnReply on_reply_;
    std::optional<proto::Snapshot> room_;
};

}  // namespace gomoku::bot
