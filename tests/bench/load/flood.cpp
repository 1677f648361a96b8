#include "tests/bench/load/flood.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

namespace gomoku::bench {
namespace {

constexpr Duration time_between_ticks{100};
constexpr std::size_t requests_per_tick = 5;
constexpr std::size_t first_burst = 290;

constexpr std::string_view upgrade_request =
    "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";

/// A text frame whose mask is all zeros. Precondition: under 64 KiB.
std::string frame(const std::string& text) {
    constexpr std::size_t masked = 128;
    constexpr std::size_t has_two_more_bytes = 126;
    std::string bytes{'\x81', static_cast<char>(masked + std::min(text.size(), has_two_more_bytes))};
    if (text.size() >= has_two_more_bytes)
        bytes += {static_cast<char>(text.size() / 256), static_cast<char>(text.size() % 256)};
    return bytes + std::string(4, '\0') + text;
}

std::string on_the_wire(const std::string& pattern, std::size_t number) {
    const std::string text = boost::algorithm::replace_all_copy(pattern, "#", std::to_string(number));
    return text.starts_with('/') ? "GET " + text + " HTTP/1.1\r\nHost: localhost\r\n\r\n" : frame(text);
}

}  // namespace

Flood::Flood(std::uint16_t port, const std::string& address, std::size_t sockets, const FloodPlan& plan) {
    namespace net = boost::asio;
    for (std::size_t number = 1; number <= sockets; ++number) {
        Line& line = lines_.emplace_back(Line{{io_, net::ip::tcp::endpoint(net::ip::make_address(address), 0)}});
        // Large buffers would put this machine's TCP short of memory, which a flood from another could not.
        line.socket.set_option(net::socket_base::send_buffer_size(16 * 1024));
        line.socket.connect({net::ip::address_v4::loopback(), port});
        for (const std::string& text : plan.repeated) line.repeated.push_back(on_the_wire(text, number));
        if (!plan.repeated.front().starts_with('/')) {
            std::string answer;
            net::write(line.socket, net::buffer(upgrade_request));
            net::read_until(line.socket, net::dynamic_buffer(answer), "\r\n\r\n");
            if (!answer.starts_with("HTTP/1.1 101")) throw std::runtime_error("the server said " + answer);
            line.outgoing = frame(R"({"type":"hello","protocol":1,"name":"Flood"})");
            for (const std::string& text : plan.first) line.outgoing += on_the_wire(text, number);
        }
        read(line);
        write(line, first_burst);
    }
    tick();
}

void Flood::read(Line& line) {
    line.socket.async_read_some(boost::asio::buffer(discarded_),
                                [this, &line](boost::system::error_code error, std::size_t size) {
                                    bytes_received_ += size;
                                    if (error) {
                                        ++sockets_lost_;
                                    } else {
                                        read(line);
                                    }
                                });
}

void Flood::write(Line& line, std::size_t requests) {
    if (line.is_writing) return;
    line.is_writing = true;
    for (; requests > 0; --requests) line.outgoing += line.repeated[line.requests++ % line.repeated.size()];
    boost::asio::async_write(line.socket, boost::asio::buffer(line.outgoing),
                             [&line](boost::system::error_code error, std::size_t) {
                                 line.outgoing.clear();
                                 line.is_writing = error.failed();
                             });
}

void Flood::tick() {
    timer_.expires_after(time_between_ticks);
    timer_.async_wait([this](boost::system::error_code /*never cancelled*/) {
        for (Line& line : lines_) write(line, requests_per_tick);
        tick();
    });
}

}  // namespace gomoku::bench
