#include "server/admin/console_link.hpp"

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "proto/codec.hpp"
#include "server/admin/admin_socket.hpp"
#include "server/net/socket.hpp"

namespace gomoku::server {
namespace {

/// For hashing a class's passwords behind others, or renaming a player in all their games.
constexpr Duration answer_time = std::chrono::minutes(1);
constexpr Duration backup_time = std::chrono::hours(1);

class ConsoleLink {
public:
    explicit ConsoleLink(std::filesystem::path data_folder) : folder_(std::move(data_folder)) {}

    std::vector<proto::Message> ask(const proto::Request& request) {
        const bool is_backup = std::holds_alternative<proto::request::MakeBackup>(request);
        deadline_ = std::chrono::steady_clock::now() + (is_backup ? backup_time : answer_time);
        if (!socket_.is_open()) connect();
        const std::string line = proto::encode_request(request, ++requests_) + '\n';
        await([&](auto done) { asio::async_write(socket_, asio::buffer(line), done); });

        std::vector<proto::Message> messages;
        while (true) {
            auto decoded = proto::decode_message(read_line());
            if (std::holds_alternative<proto::MalformedMessage>(decoded))
                throw std::runtime_error("the server's answer makes no sense; if it is an older version, restart it");
            auto* message = std::get_if<proto::Message>(&decoded);
            const auto* reply = std::get_if<proto::Reply>(message);
            if (reply != nullptr && reply->error) throw std::runtime_error(proto::as_one_line(reply->error->message));
            if (reply != nullptr) return messages;
            if (message != nullptr) messages.push_back(std::move(*message));
        }
    }

private:
    void connect() {
        std::error_code error;
        std::filesystem::current_path(folder_, error);
        if (error) fail(error.message());
        await([this](auto done) { socket_.async_connect(admin_socket_name, done); });
    }

    std::string read_line() {
        await([this](auto done) { asio::async_read_until(socket_, asio::dynamic_buffer(incoming_), '\n', done); });
        std::string line = incoming_.substr(0, incoming_.find('\n'));
        incoming_.erase(0, line.size() + 1);
        return line;
    }

    /// After a failure the link is of no further use.
    void await(auto start) {
        outcome_ = asio::error::timed_out;
        start([this](NetError error, std::size_t /*bytes*/ = 0) { outcome_ = error; });
        io_.restart();
        io_.run_until(deadline_);
        if (outcome_) fail(outcome_.message());
    }

    [[noreturn]] void fail(const std::string& reason) const {
        throw std::runtime_error("no server answers on the data folder " + folder_.string() + ": " + reason);
    }

    std::filesystem::path folder_;
    asio::io_context io_{1};
    asio::local::stream_protocol::socket socket_{io_};
    std::string incoming_;
    NetError outcome_;
    Instant deadline_;
    proto::RequestId requests_ = 0;
};

}  // namespace

Ask link_to_server(const std::filesystem::path& data_folder) {
    return [link = std::make_shared<ConsoleLink>(data_folder)](const proto::Request& request) {
        return link->ask(request);
    };
}

}  // namespace gomoku::server
