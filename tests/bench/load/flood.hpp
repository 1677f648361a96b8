#pragma once

#include <list>
#include <string>
#include <vector>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>

#include "common/time.hpp"

namespace gomoku::bench {

/// What each socket of a flood sends. In the texts, # stands for the socket's number.
struct FloodPlan {
    std::string name;
    std::vector<std::string> repeated;  ///< Requests, or else HTTP targets, which begin with a slash.
    std::vector<std::string> first;     ///< Requests after hello.
};

/// Many sockets from one address of loopback, each sending at the rate that the default limits allow a WebSocket.
/// What comes back is counted and not read, so that the flood costs this machine little.
class Flood {
public:
    Flood(std::uint16_t port, const std::string& address, std::size_t sockets, const FloodPlan& plan);

    void run_for(Duration time) { io_.run_for(time); }
    std::size_t bytes_received() const { return bytes_received_; }
    std::size_t sockets_lost() const { return sockets_lost_; }

private:
    struct Line {
        boost::asio::ip::tcp::socket socket;
        std::vector<std::string> repeated;  ///< As they go on the wire.
        std::string outgoing;
        std::size_t requests = 0;
        bool is_writing = false;
    };

    void read(Line& line);
    static void write(Line& line, std::size_t requests);
    void tick();

    boost::asio::io_context io_{1};
    boost::asio::steady_timer timer_{io_};
    std::list<Line> lines_;
    std::vector<char> discarded_ = std::vector<char>(std::size_t{1} << 16U);
    std::size_t bytes_received_ = 0;
    std::size_t sockets_lost_ = 0;
};

}  // namespace gomoku::bench
