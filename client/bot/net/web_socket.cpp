#include "client/bot/net/web_socket.hpp"

#include <deque>
#include <utility>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/bot/io_context.hpp"
#include "client/bot/net/transport.hpp"

namespace gomoku::bot {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

class WebSocket::Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(EventLoop& loop, const Endpoint& endpoint, Handlers handlers)
        : endpoint_(endpoint), handlers_(std::move(handlers)), stream_(loop.context(), endpoint), deadline_(loop) {}

    void open() {
        deadline_.start(endpoint_.timeout, [this] { shared_from_this()->lose("it does not answer"); });
        stream_.next_layer().connect([self = shared_from_this()](const std::optional<std::string>& failure) {
            if (failure) {
                self->lose(*failure);
            } else {
                self->upgrade();
            }
        });
    }

    void send(std::string text) {
        outgoing_.push_back(std::move(text));
        if (outgoing_.size() == 1) write();
    }

    void close() {
        is_closed_ = true;
        deadline_.cancel();
        stream_.next_layer().close();
    }

private:
    static constexpr std::size_t max_message_bytes = std::size_t{1024} * 1024;

    void upgrade() {
        const auto on_response = [self = shared_from_this()](beast::error_code error) {
            if (error == websocket::error::upgrade_declined) {
                self->lose("it answers with HTTP status " + std::to_string(self->response_.result_int()));
            } else if (error) {
                self->lose(error.message());
            } else if (!self->is_closed_) {
                self->begin();
            }
        };
        stream_.async_handshake(response_, endpoint_.url.authority(), endpoint_.url.path + "/ws", on_response);
    }

    void begin() {
        deadline_.cancel();
        stream_.set_option(websocket::stream_base::timeout{
            .handshake_timeout = endpoint_.timeout, .idle_timeout = endpoint_.timeout, .keep_alive_pings = true});
        stream_.read_message_max(max_message_bytes);
        read();
        handlers_.on_open();
    }

    void read() {
        stream_.async_read(incoming_, [self = shared_from_this()](beast::error_code error, std::size_t size) {
            if (error) self->lose(error == beast::error::timeout ? "it has fallen silent" : error.message());
            if (self->is_closed_) return;
            const std::string text(static_cast<const char*>(self->incoming_.data().data()), size);
            self->incoming_.clear();
            self->read();
            self->handlers_.on_message(text);
        });
    }

    void write() {
        const auto on_written = [self = shared_from_this()](beast::error_code error, std::size_t /*size*/) {
            if (error) self->lose(error.message());
            if (self->is_closed_) return;
            self->outgoing_.pop_front();
            if (!self->outgoing_.empty()) self->write();
        };
        stream_.async_write(boost::asio::buffer(outgoing_.front()), on_written);
    }

    void lose(const std::string& cause) {
        if (is_closed_) return;
        close();
        handlers_.on_loss(cause);
    }

    Endpoint endpoint_;
    Handlers handlers_;
    websocket::stream<Transport, false> stream_;
    Timer deadline_;
    websocket::response_type response_;
    beast::flat_buffer incoming_;
    std::deque<std::string> outgoing_;
    bool is_closed_ = false;
};

WebSocket::WebSocket(EventLoop& loop, const Endpoint& endpoint, Handlers handlers)
    : connection_(std::make_shared<Connection>(loop, endpoint, std::move(handlers))) {
    connection_->open();
}

WebSocket::~WebSocket() {
    connection_->close();
}

void WebSocket::send(std::string text) {
    connection_->send(std::move(text));
}

}  // namespace gomoku::bot
