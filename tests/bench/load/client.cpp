#include "tests/bench/load/client.hpp"

#include <list>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "proto/codec.hpp"

namespace gomoku::bench {

namespace asio = boost::asio;
using boost::system::error_code;

class Client::Link : public std::enable_shared_from_this<Link> {
public:
    Link(asio::io_context& io, Listener listener, Skimmer skimmer)
        : stream_(io), listener_(std::move(listener)), skimmer_(std::move(skimmer)) {}

    void open(std::uint16_t port) {
        stream_.next_layer().async_connect({asio::ip::address_v4::loopback(), port}, then(&Link::shake_hands));
    }

    void close() {
        is_closed_ = true;
        boost::beast::close_socket(stream_.next_layer());
    }

    void send(const proto::Request& request) {
        outbox_.push_back(proto::encode_request(request, ++requests_));
        if (outbox_.size() == 1 && stream_.is_open()) write();
    }

private:
    struct Continuation {
        std::shared_ptr<Link> link;
        void (Link::*step)();

        void operator()(error_code error, std::size_t /*bytes*/ = 0) const {
            if (link->is_closed_) return;
            if (error) throw std::runtime_error("a connection failed: " + error.message());
            std::invoke(step, link);
        }
    };

    Continuation then(void (Link::*step)()) { return {shared_from_this(), step}; }

    void shake_hands() {
        stream_.next_layer().set_option(asio::ip::tcp::no_delay(true));
        stream_.async_handshake("localhost", "/ws", then(&Link::begin));
    }

    void begin() {
        if (!outbox_.empty()) write();
        read();
    }

    void write() { stream_.async_write(asio::buffer(outbox_.front()), then(&Link::write_next)); }

    void write_next() {
        outbox_.pop_front();
        if (!outbox_.empty()) write();
    }

    void read() { stream_.async_read(incoming_, then(&Link::deliver)); }

    void deliver() {
        const std::string_view text(static_cast<const char*>(incoming_.data().data()), incoming_.size());
        if (skimmer_ && skimmer_(text)) {
            incoming_.clear();
            read();
            return;
        }
        const auto decoded = proto::decode_message(text);
        const auto* message = std::get_if<proto::Message>(&decoded);
        const auto* reply = std::get_if<proto::Reply>(message);
        if (message == nullptr || (reply != nullptr && reply->error)) {
            throw std::runtime_error("the server said " + std::string(text));
        }
        incoming_.clear();
        read();
        listener_(*message);
    }

    using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;

    boost::beast::websocket::stream<Socket, /*deflateSupported=*/false> stream_;
    boost::beast::flat_buffer incoming_;
    std::list<std::string> outbox_;
    Listener listener_;
    Skimmer skimmer_;
    proto::RequestId requests_ = 0;
    bool is_closed_ = false;
};

Client::Client(asio::io_context& io, std::uint16_t port, Listener listener, Skimmer skimmer)
    : link_(std::make_shared<Link>(io, std::move(listener), std::move(skimmer))) {
    link_->open(port);
}

Client::~Client() {
    link_->close();
}

void Client::send(const proto::Request& request) {
    link_->send(request);
}

}  // namespace gomoku::bench
