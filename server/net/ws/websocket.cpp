#include "server/net/ws/websocket.hpp"

#include <array>
#include <chrono>
#include <functional>
#include <utility>

#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <spdlog/spdlog.h>

#include "proto/wire.hpp"
#include "server/net/ws/gathering_socket.hpp"
#include "server/net/ws/outbox.hpp"

namespace gomoku::server {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;
using namespace std::chrono_literals;

constexpr auto closing_time = 2s;

/// Most requests fit. Reading whole messages instead would keep 1.5 KB for each connection.
constexpr std::size_t read_chunk_bytes = 128;

class WebSocketConnection final : public Connection, public std::enable_shared_from_this<WebSocketConnection> {
public:
    WebSocketConnection(Socket socket, ConnectionCounter::Ticket ticket, Switchboard& switchboard)
        : stream_(std::move(socket)),
          ticket_(std::move(ticket)),
          switchboard_(switchboard),
          outbox_(switchboard.limits().queued_bytes),
          heard_at_(switchboard.now()),
          timer_(stream_.get_executor()) {
        stream_.set_option(websocket::stream_base::decorator(
            [](websocket::response_type& response) { response.set(beast::http::field::server, "gomoku"); }));
        stream_.read_message_max(switchboard.limits().message_bytes * proto::most_bytes_per_counted_byte);
        stream_.control_callback([this](websocket::frame_type type, beast::string_view payload) {
            heard_at_ = switchboard_.now();
            if (type == websocket::frame_type::pong && payload == timed_ping()) on_timed_pong();
        });
    }

    void accept(const HttpRequest& upgrade) {
        watch_for_silence();
        stream_.async_accept(upgrade, [self = shared_from_this()](NetError error) {
            if (error) return;
            self->id_ = self->switchboard_.opened(self, self->ticket_.address());
            self->read();
        });
    }

    void queue(SharedText message) override {
        if (phase_ != Phase::open || outbox_.push(std::move(message))) return;
        spdlog::info("connection {} dropped: it does not read what it is sent", static_cast<std::uint64_t>(id_));
        drop();
    }

    bool has_queued() const override { return !outbox_.empty(); }

    void flush() override {
        if (phase_ != Phase::open || awaits_room_) return;
        frame_messages();
        if (!stream_.next_layer().flush()) return;
        awaits_room_ = true;
        stream_.next_layer().async_flush([self = shared_from_this()](NetError error) {
            self->awaits_room_ = false;
            if (error) self->drop();
            self->flush();
        });
    }

    void close(Farewell farewell) override {
        if (phase_ != Phase::open) return;
        phase_ = Phase::closing;
        wake_after(closing_time, &WebSocketConnection::drop);
        frame_messages();
        if (stream_.is_open())
            stream_.async_close(static_cast<std::uint16_t>(farewell), [self = shared_from_this()](NetError) {});
        set_reading(true);
    }

    void set_reading(bool reading) override {
        may_read_ = reading;
        if (reading && std::exchange(owes_a_read_, false)) read();
    }

    void measure_lag() override {
        ++timed_pings_;
        pinged_at_ = switchboard_.now();
        awaits_pong_ = true;
        ping();
    }

private:
    using Clock = std::chrono::steady_clock;
    enum class Phase : std::uint8_t { open, closing, dropped };

    void wake_after(Instant::duration time, void (WebSocketConnection::*task)()) {
        timer_.expires_after(time);
        timer_.async_wait([weak = weak_from_this(), task](NetError cancelled) {
            const auto self = weak.lock();
            if (self && !cancelled) std::invoke(task, self);
        });
    }

    /// Beast can do this too, but sets its timer anew for every message.
    void watch_for_silence() {
        if (phase_ != Phase::open) return;
        const Duration patience = switchboard_.limits().idle_time;
        const auto silence = switchboard_.now() - heard_at_;
        if (silence >= patience) {
            drop();
            return;
        }
        const bool is_halfway = silence >= patience / 2;
        if (is_halfway) ping();
        wake_after((is_halfway ? patience : patience / 2) - silence, &WebSocketConnection::watch_for_silence);
    }

    /// Tells the answer to the latest timed ping from earlier ones.
    std::string timed_ping() const { return std::to_string(timed_pings_); }

    void ping() {
        if (phase_ != Phase::open || is_pinging_ || !stream_.is_open()) return;
        is_pinging_ = true;
        stream_.async_ping(timed_ping().c_str(), [self = shared_from_this(), sent = timed_pings_](NetError) {
            self->is_pinging_ = false;
            if (self->timed_pings_ != sent) self->ping();
        });
    }

    void on_timed_pong() {
        if (!std::exchange(awaits_pong_, false)) return;
        switchboard_.measured_lag(id_, std::chrono::floor<Duration>(heard_at_ - pinged_at_));
    }

    void read() {
        stream_.async_read_some(asio::buffer(chunk_), [self = shared_from_this()](NetError error, std::size_t size) {
            self->on_read(error, size);
        });
    }

    /// Every way of ending passes through here. So close() and drop() resume reading: the answer for which it was
    /// paused may never come.
    void on_read(NetError error, std::size_t size) {
        if (error) {
            spdlog::debug("connection {} ended: {}", static_cast<std::uint64_t>(id_), error.message());
            drop();
            switchboard_.closed(id_);
            return;
        }
        heard_at_ = switchboard_.now();
        if (stream_.got_text()) {
            incoming_.append(chunk_.data(), size);
        } else {
            incoming_.append(size, ' ');  // A binary message goes on as a blank text, and so is refused in its turn.
        }
        Pacer* const pacer = switchboard_.pacer(SocketKind::websocket);
        if (!stream_.is_message_done()) {
            read();
        } else if (pacer == nullptr) {
            deliver();
        } else {
            // Whoever's clock is running does not wait behind a classmate's flood.
            pacer->run(
                ticket_.address(), [self = shared_from_this()] { self->deliver(); },
                [this] { return switchboard_.is_to_act(id_); });
        }
    }

    void deliver() {
        const std::string text = std::exchange(incoming_, {});
        const std::size_t limit = switchboard_.limits().message_bytes;
        if (text.size() > limit && proto::counted_size(text) > limit) close(Farewell::too_big);
        if (phase_ == Phase::open) switchboard_.received(id_, text);
        // The next read may close the stream, and the reply should come first.
        if (!awaits_room_) frame_messages();
        owes_a_read_ = !may_read_;
        if (may_read_) read();
    }

    void frame_messages() {
        for (const SharedText& message : outbox_.messages()) {
            if (stream_.is_open()) stream_.next_layer().gather_text_frame(*message);
        }
        outbox_.clear();
    }

    void drop() {
        phase_ = Phase::dropped;
        beast::close_socket(beast::get_lowest_layer(stream_));
        set_reading(true);
    }

    websocket::stream<GatheringSocket, /*deflateSupported=*/false> stream_;  // Deflate would cost 200 KB a connection.
    ConnectionCounter::Ticket ticket_;
    Switchboard& switchboard_;
    ConnectionId id_{};
    std::array<char, read_chunk_bytes> chunk_{};
    std::string incoming_;
    Outbox outbox_;
    Phase phase_ = Phase::open;
    bool may_read_ = true;
    bool owes_a_read_ = false;
    bool awaits_room_ = false;
    bool is_pinging_ = false;  ///< Beast allows one write of a ping at a time, and a peer can answer before it is done.
    bool awaits_pong_ = false;
    std::uint32_t timed_pings_ = 0;
    Instant pinged_at_;
    Instant heard_at_;
    asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Socket::executor_type> timer_;
};

}  // namespace

void start_websocket(Socket socket, const HttpRequest& upgrade, ConnectionCounter::Ticket ticket,
                     Switchboard& switchboard) {
    std::make_shared<WebSocketConnection>(std::move(socket), std::move(ticket), switchboard)->accept(upgrade);
}

}  // namespace gomoku::server
