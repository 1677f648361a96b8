#include "server/net/connection.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <spdlog/spdlog.h>

#include "server/net/outbox.hpp"

namespace gomoku::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

constexpr auto closing_time = 2s;
constexpr auto least_time_between_pings = 2s;

/// Tells the answers to our pings from those to Beast's own, which are empty.
constexpr const char* timed_ping = "lag";

class WebSocketConnection final : public Connection, public std::enable_shared_from_this<WebSocketConnection> {
public:
    WebSocketConnection(Socket socket, ConnectionCounter::Ticket ticket, Switchboard& switchboard)
        : stream_(std::move(socket)),
          ticket_(std::move(ticket)),
          switchboard_(switchboard),
          outbox_(switchboard.limits().queued_bytes) {
        const Limits& limits = switchboard.limits();
        stream_.set_option(
            websocket::stream_base::timeout{limits.http_time, limits.idle_time, /*keep_alive_pings=*/true});
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& response) { response.set(beast::http::field::server, "gomoku"); }));
        stream_.read_message_max(limits.message_bytes);
        stream_.auto_fragment(false);
        stream_.control_callback([this](websocket::frame_type type, beast::string_view payload) {
            if (type == websocket::frame_type::pong && payload == timed_ping) on_pong();
        });
    }

    void accept(const HttpRequest& upgrade) {
        stream_.async_accept(upgrade, [self = shared_from_this()](NetError error) {
            if (error) return;
            self->id_ = self->switchboard_.opened(self, self->ticket_.address());
            self->read();
        });
    }

    void send(SharedText message) override {
        if (phase_ != Phase::open) return;
        const bool was_idle = outbox_.empty();
        if (!outbox_.push(std::move(message))) {
            spdlog::info("connection {} dropped: it does not read what it is sent", static_cast<std::uint64_t>(id_));
            drop();
        } else if (was_idle) {
            write();
        }
    }

    void close(Farewell farewell) override {
        if (phase_ != Phase::open) return;
        phase_ = Phase::closing;
        farewell_ = farewell;
        // Beast's own timer would start only once the queued writes are through, which a stuck peer can prevent.
        deadline_ = std::make_unique<asio::steady_timer>(stream_.get_executor(), closing_time);
        deadline_->async_wait([weak = weak_from_this()](NetError) {
            if (const auto self = weak.lock()) self->drop();
        });
        if (outbox_.empty()) say_farewell();
    }

    void measure_lag() override {
        const Instant now = std::chrono::steady_clock::now();
        if (phase_ != Phase::open || awaits_pong_ || is_pinging_ || now < pinged_at_ + least_time_between_pings) return;
        pinged_at_ = now;
        awaits_pong_ = is_pinging_ = true;
        stream_.async_ping(timed_ping, [self = shared_from_this()](NetError) { self->is_pinging_ = false; });
    }

private:
    enum class Phase : std::uint8_t { open, closing, dropped };

    void on_pong() {
        if (!std::exchange(awaits_pong_, false)) return;
        const Instant now = std::chrono::steady_clock::now();
        switchboard_.hub().note_lag(id_, std::chrono::floor<Duration>(now - pinged_at_), now);
    }

    void read() {
        stream_.async_read(incoming_,
                           [self = shared_from_this()](NetError error, std::size_t) { self->on_read(error); });
    }

    /// A read is pending for as long as the connection lives, so every way of ending passes through here.
    void on_read(NetError error) {
        if (error) {
            spdlog::debug("connection {} ended: {}", static_cast<std::uint64_t>(id_), error.message());
            drop();
            switchboard_.closed(id_);
            return;
        }
        if (phase_ == Phase::open) {
            // A binary message goes on as an empty text, and so is refused in its turn.
            const std::size_t length = stream_.got_text() ? incoming_.size() : 0;
            switchboard_.received(id_, {static_cast<const char*>(incoming_.data().data()), length});
        }
        incoming_.clear();
        read();
    }

    void write() {
        stream_.async_write(asio::buffer(outbox_.front()),
                            [self = shared_from_this()](NetError error, std::size_t) { self->on_written(error); });
    }

    void on_written(NetError error) {
        if (error) {
            drop();
            return;
        }
        outbox_.pop();
        if (!outbox_.empty()) {
            write();
        } else if (phase_ == Phase::closing) {
            say_farewell();
        }
    }

    void say_farewell() {
        stream_.async_close(static_cast<std::uint16_t>(farewell_), [self = shared_from_this()](NetError) {});
    }

    void drop() {
        phase_ = Phase::dropped;
        beast::close_socket(stream_.next_layer());
    }

    websocket::stream<Socket, /*deflateSupported=*/false> stream_;  // Deflate would cost 200 KB a connection.
    ConnectionCounter::Ticket ticket_;
    Switchboard& switchboard_;
    ConnectionId id_{};
    beast::flat_buffer incoming_;
    Outbox outbox_;
    Phase phase_ = Phase::open;
    Farewell farewell_ = Farewell::going_away;
    bool is_pinging_ = false;  ///< Beast allows one write of a ping at a time, and a peer can answer before it is done.
    bool awaits_pong_ = false;
    Instant pinged_at_;
    std::unique_ptr<asio::steady_timer> deadline_;
};

}  // namespace

void start_websocket(Socket socket, const HttpRequest& upgrade, ConnectionCounter::Ticket ticket,
                     Switchboard& switchboard) {
    std::make_shared<WebSocketConnection>(std::move(socket), std::move(ticket), switchboard)->accept(upgrade);
}

}  // namespace gomoku::server
