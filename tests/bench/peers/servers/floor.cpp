// The least that a server can cost which stores each move before it shows it: one thread that reads, syncs on the
// server's longest beat, and sends. It has no rules, no JSON and no database. The room is the URL, and a connection's
// first message is its join, which is echoed. Frames are under 126 bytes. Usage: floor FILE

#include <array>
#include <chrono>
#include <iostream>
#include <map>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <boost/beast/websocket/detail/hybi13.hpp>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

namespace {

constexpr std::chrono::microseconds beat{6500};
constexpr std::size_t log_bytes = 1 << 20;

using Room = std::vector<int>;

template <typename Result>
Result checked(Result result) {
    if (result < 0) throw std::system_error(errno, std::generic_category());
    return result;
}

void put(int socket, std::string_view bytes) {
    send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);  // The driver notices what is lost.
}

std::string_view between(std::string_view text, std::string_view before, char after) {
    text.remove_prefix(text.find(before) + before.size());
    return text.substr(0, text.find(after));
}

std::string unmasked(std::string_view frame) {
    constexpr std::size_t header_bytes = 6;
    const std::size_t size = frame.size() - header_bytes;
    std::string plain{frame[0], static_cast<char>(size)};
    for (std::size_t at = 0; at < size; ++at) plain += static_cast<char>(frame[header_bytes + at] ^ frame[2 + at % 4]);
    return plain;
}

class Relay {
public:
    /// The file is filled first, since a sync costs less where no block has to be allocated.
    explicit Relay(const char* file) : log_(checked(open(file, O_WRONLY | O_CREAT, 0600))) {
        const std::string page(4096, ' ');
        for (std::size_t at = 0; at < 2 * log_bytes; at += page.size()) checked(write(log_, page.data(), page.size()));
    }

    int listen_on_loopback() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        auto* name = reinterpret_cast<sockaddr*>(&address);
        socklen_t length = sizeof address;
        const int on = 1;
        checked(setsockopt(listener_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on));
        checked(bind(listener_, name, length));
        checked(listen(listener_, SOMAXCONN));
        checked(getsockname(listener_, name, &length));
        watch(listener_);
        return ntohs(address.sin_port);
    }

    void play_one_beat() {
        std::array<epoll_event, 256> events{};
        const int count = checked(epoll_wait(poller_, events.data(), events.size(), -1));
        const auto began = std::chrono::steady_clock::now();
        for (int index = 0; index < count; ++index) serve(events.at(index).data.fd);
        if (moves_.empty()) return;
        store_and_send();
        std::this_thread::sleep_until(began + beat);
    }

private:
    struct Client {
        Room* room = nullptr;
        bool has_joined = false;
    };

    void watch(int socket) const {
        epoll_event event{.events = EPOLLIN, .data = {.fd = socket}};
        checked(epoll_ctl(poller_, EPOLL_CTL_ADD, socket, &event));
    }

    /// Over loopback, each request arrives whole.
    void serve(int socket) {
        if (socket == listener_) {
            const int accepted = checked(accept(listener_, nullptr, nullptr));
            clients_.resize(std::max<std::size_t>(clients_.size(), accepted + 1));
            watch(accepted);
            return;
        }
        const auto size = recv(socket, buffer_.data(), buffer_.size(), 0);
        Client& client = clients_.at(socket);
        if (size <= 0) {
            if (client.room != nullptr) std::erase(*client.room, socket);
            client = {};
            close(socket);
            return;
        }
        const std::string_view bytes(buffer_.data(), size);
        if (client.room == nullptr) {
            shake_hands(socket, bytes);
        } else if (std::exchange(client.has_joined, true)) {
            moves_.emplace_back(client.room, unmasked(bytes));
        } else {
            put(socket, unmasked(bytes));
        }
    }

    void shake_hands(int socket, std::string_view request) {
        Room& room = rooms_[std::string(between(request, "GET ", ' '))];
        room.push_back(socket);
        clients_.at(socket).room = &room;
        boost::beast::websocket::detail::sec_ws_accept_type key;
        boost::beast::websocket::detail::make_sec_ws_accept(key, between(request, "Sec-WebSocket-Key: ", '\r'));
        put(socket, "HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: " +
                        std::string(key.data(), key.size()) + "\r\n\r\n");
    }

    void store_and_send() {
        std::string batch;
        for (const auto& [room, frame] : moves_) batch += frame;
        checked(pwrite(log_, batch.data(), batch.size(), static_cast<off_t>(stored_bytes_ % log_bytes)));
        checked(fdatasync(log_));
        stored_bytes_ += batch.size();
        for (const auto& [room, frame] : moves_) {
            for (const int member : *room) put(member, frame);
        }
        moves_.clear();
    }

    int log_;
    std::size_t stored_bytes_ = 0;
    int listener_ = checked(socket(AF_INET, SOCK_STREAM, 0));
    int poller_ = checked(epoll_create1(0));
    std::array<char, 4096> buffer_{};
    std::vector<Client> clients_;  ///< By socket.
    std::map<std::string, Room> rooms_;
    std::vector<std::pair<const Room*, std::string>> moves_;
};

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw std::invalid_argument("usage: floor FILE");
    Relay relay(argv[1]);
    std::cout << "PORT " << relay.listen_on_loopback() << '\n' << std::flush;
    while (true) relay.play_one_beat();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
