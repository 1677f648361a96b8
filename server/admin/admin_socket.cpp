#include "server/admin/admin_socket.hpp"

#include <utility>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/net/socket.hpp"

namespace gomoku::server {
namespace {

using asio::local::stream_protocol;

constexpr std::size_t max_line_bytes = std::size_t{16} * 1024;

/// A list of all rooms or connections is one message.
constexpr std::size_t max_unsent_bytes = std::size_t{256} * 1024 * 1024;

class Console final : public Connection, public std::enable_shared_from_this<Console> {
public:
    Console(stream_protocol::socket socket, Switchboard& switchboard)
        : socket_(std::move(socket)), switchboard_(switchboard) {}

    void begin(const AdminSocket::Admit& admit) {
        id_ = admit(shared_from_this());
        read();
    }

    void queue(SharedText message) override {
        if (unsent_.size() + message->size() > max_unsent_bytes) {
            drop();
        } else {
            unsent_.append(*message).push_back('\n');
        }
    }

    bool has_queued() const override { return !unsent_.empty(); }

    void flush() override {
        if (!sending_.empty() || unsent_.empty()) return;
        sending_.swap(unsent_);
        asio::async_write(socket_, asio::buffer(sending_), [self = shared_from_this()](NetError error, std::size_t) {
            self->sending_.clear();
            if (error) self->drop();
            self->flush();
        });
    }

    /// Sends what the socket takes at once, and waits for no reader.
    void close(Farewell /*farewell*/) override {
        flush();
        drop();
    }

    void set_reading(bool reading) override {
        may_read_ = reading;
        if (reading && std::exchange(owes_a_read_, false)) read();
    }

    void measure_lag() override {}

private:
    /// A read is pending or owed as long as the connection lives, so every way of ending passes through here.
    void read() {
        asio::async_read_until(
            socket_, asio::dynamic_buffer(incoming_, max_line_bytes), '\n',
            [self = shared_from_this()](NetError error, std::size_t size) { self->on_read(error, size); });
    }

    void on_read(NetError error, std::size_t size) {
        if (error || !socket_.is_open()) {
            drop();
            switchboard_.closed(id_);
            return;
        }
        switchboard_.received(id_, std::string_view(incoming_).substr(0, size));
        incoming_.erase(0, size);
        owes_a_read_ = !may_read_;
        if (may_read_) read();
    }

    void drop() {
        NetError ignored;
        socket_.close(ignored);
    }

    stream_protocol::socket socket_;
    Switchboard& switchboard_;
    ConnectionId id_{};
    std::string incoming_;
    std::string unsent_;
    std::string sending_;
    bool may_read_ = true;
    bool owes_a_read_ = false;
};

}  // namespace

AdminSocket::AdminSocket(asio::io_context& io, Switchboard& switchboard, Admit admit)
    : acceptor_(io), retry_(io), switchboard_(switchboard), admit_(std::move(admit)) {
    unlink(admin_socket_name);  // A killed server leaves it behind.
    try {
        acceptor_ = stream_protocol::acceptor(io, stream_protocol::endpoint(admin_socket_name));
        accept();
    } catch (const boost::system::system_error& error) {
        spdlog::warn("admin commands will not work, as the data folder takes no socket: {}", error.code().message());
    }
}

AdminSocket::~AdminSocket() {
    unlink(admin_socket_name);
}

void AdminSocket::accept() {
    acceptor_.async_accept([this](NetError error, stream_protocol::socket socket) {
        if (error) {
            retry_.expires_after(std::chrono::seconds(1));
            retry_.async_wait([this](NetError) { accept(); });
            return;
        }
        std::make_shared<Console>(std::move(socket), switchboard_)->begin(admit_);
        accept();
    });
}

}  // namespace gomoku::server
