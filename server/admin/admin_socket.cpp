#include "server/admin/admin_socket.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include "server/admin/command_line.hpp"
#include "server/net/socket.hpp"

namespace gomoku::server {
namespace {

using asio::local::stream_protocol;

constexpr std::size_t max_line_bytes = 256;

class AdminSession : public std::enable_shared_from_this<AdminSession> {
public:
    AdminSession(stream_protocol::socket socket, const AdminSocket::Obey& obey)
        : socket_(std::move(socket)), obey_(obey) {}

    void read() {
        asio::async_read_until(socket_, asio::dynamic_buffer(text_, max_line_bytes), '\n',
                               [self = shared_from_this()](NetError error, std::size_t) {
                                   if (!error) self->on_line();
                               });
    }

private:
    void on_line() {
        const auto parsed = parse_admin_command(text_);
        if (const auto* refusal = std::get_if<AdminAnswer>(&parsed)) {
            reply(*refusal);
            return;
        }
        const auto& command = std::get<AdminCommand>(parsed);
        obey_(command, [self = shared_from_this(), changes = !command.only_reads()](const AdminAnswer& answer) {
            if (answer.ok && changes) spdlog::info("admin: {}", answer.text.substr(0, answer.text.find('\n')));
            self->reply(answer);
        });
    }

    void reply(const AdminAnswer& answer) {
        text_ = (answer.ok ? "ok\n" : "error\n") + answer.text;
        asio::async_write(socket_, asio::buffer(text_), [self = shared_from_this()](NetError, std::size_t) {});
    }

    stream_protocol::socket socket_;
    const AdminSocket::Obey& obey_;
    std::string text_;
};

}  // namespace

AdminSocket::AdminSocket(asio::io_context& io, Obey obey) : acceptor_(io), retry_(io), obey_(std::move(obey)) {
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
        std::make_shared<AdminSession>(std::move(socket), obey_)->read();
        accept();
    });
}

}  // namespace gomoku::server
