#include "server/app/server.hpp"

#include <csignal>
#include <utility>

#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/unordered/unordered_flat_map.hpp>
#include <sodium.h>
#include <spdlog/spdlog.h>

#include "client/bot/engine/engine_adviser.hpp"
#include "server/admin/admin_socket.hpp"
#include "server/app/backups.hpp"
#include "server/app/commit_beat.hpp"
#include "server/app/connection_room.hpp"
#include "server/app/game_loop.hpp"
#include "server/app/membership.hpp"
#include "server/app/real_time.hpp"
#include "server/app/running_clock.hpp"
#include "server/app/storage.hpp"
#include "server/app/timed_pacer.hpp"
#include "server/net/http/http_session.hpp"
#include "server/net/http/routes.hpp"
#include "server/net/listener.hpp"
#include "server/net/ws/write_queue.hpp"

namespace gomoku::server {
namespace {

std::unique_ptr<analysis::Adviser> adviser_for(const ServerConfig& config) {
    if (config.analysis_engine.empty()) return nullptr;
    return bot::make_engine_adviser(config.analysis_engine,
                                    [](const std::string& line) { spdlog::warn("{}", proto::as_one_line(line)); });
}

std::uint64_t random_bits() {
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return bits;
}

/// Joins the hub, or else a cluster's node, to the world: sockets become its inputs, and its effects are carried out.
class Server final : public Switchboard, public Effects {
public:
    explicit Server(const ServerConfig& config)
        : policy_(config.web),
          counter_(make_room_for_connections(config.hub.limits)),
          http_pacer_(io_, config.hub.limits.thread_percent_per_address),
          websocket_pacer_(io_, config.hub.limits.thread_percent_per_address),
          listener_(io_, config.host, config.port,
                    [this](Socket socket) { start_http_session(std::move(socket), *this); }),
          node_id_(config.nats ? std::optional(static_cast<NodeId>(random_bits() / 2)) : std::nullopt),
          storage_(config, node_id_),
          backups_(io_, storage_.place(), config.backups),
          workshop_(
              storage_.stores(), [this] { return backups_.make_download(); }, config.hub.limits, adviser_for(config)),
          member_(node_id_ ? join_cluster(config) : nullptr),
          own_hub_(member_ ? nullptr : std::make_unique<Hub>(config.hub, storage_.take_saved(), *this, now())) {
        if (node_id_) {
            spdlog::info("{}: one server of several, number {}", storage_.description(),
                         static_cast<std::int64_t>(*node_id_));
        } else {
            spdlog::info("{}: {} rooms", storage_.description(), hub_.census().rooms);
        }
        spdlog::info("up to {} connections, by --max-connections and the limit on open files", counter_.max_in_all());
        signals_.async_wait([this](NetError, int) { shut_down(); });
    }

    ~Server() override { storage_.stop_waiting(); }

    Bound bound() const { return {listener_.endpoint().address().to_string(), listener_.endpoint().port()}; }

    std::optional<std::string> setup_code() const { return hub_.setup_code(); }

    void run() {
        inputs_.wake(now());
        keep_pulse();
        loop_.run();
    }

    Instant now() override { return stopped_at_ ? *stopped_at_ : clock_.read(steady_time(), date()); }

    Pacer* pacer(SocketKind kind) override {
        if (!limits().rate_limited) return nullptr;
        return kind == SocketKind::http ? &http_pacer_.pacer : &websocket_pacer_.pacer;
    }

    const Limits& limits() const override { return hub_.realm().config.limits; }
    const WebPolicy& policy() const override { return policy_; }
    ConnectionCounter& counter() override { return counter_; }

    void serve(const WebRequest& request, const HttpReply& reply) override {
        if (auto download = backups_.downloads().answer(request.path())) {
            reply(std::move(*download));
        } else if (member_ && is_about_play(request.path())) {
            member_->node().when_caught_up([=, this] { route(request, policy_, bound(), hub_, now(), reply); });
        } else {
            route(request, policy_, bound(), hub_, now(), reply);
        }
    }

    ConnectionId opened(std::shared_ptr<Connection> connection, const std::string& address) override {
        const ConnectionId id = adopt(std::move(connection));
        spdlog::debug("connection {} opened from {}", connections_opened_, address);
        inputs_.connect(id, address, now());
        return id;
    }

    void received(ConnectionId connection, std::string_view text) override { inputs_.receive(connection, text, now()); }

    void measured_lag(ConnectionId connection, Duration round_trip) override {
        inputs_.note_lag(connection, round_trip, now());
    }

    bool is_to_act(ConnectionId connection) const override { return inputs_.is_to_act(connection); }

    void closed(ConnectionId connection) override {
        connections_.erase(connection);
        inputs_.disconnect(connection, now());
        if (stopped_at_ && connections_.empty()) io_.stop();
    }

    void send(ConnectionId connection, const SharedText& message) override {
        if (const auto found = connections_.find(connection); found != connections_.end())
            writes_.send(found->second, message);
    }

    void send_to_crowd(const Crowd& crowd, const SharedText& message) override {
        for (const ConnectionId connection : crowd) {
            const auto found = connections_.find(connection);
            if (found != connections_.end()) writes_.send_as_one_of_a_crowd(found->second, message);
        }
    }

    void expel(ConnectionId connection, const char* reason) override {
        spdlog::debug("connection {} expelled: {}", static_cast<std::uint64_t>(connection), reason);
        const auto found = connections_.find(connection);
        if (found != connections_.end()) found->second->close(Farewell::broke_limit);
    }

    void set_reading(ConnectionId connection, bool reading) override {
        connections_.at(connection)->set_reading(reading);
    }

    void measure_lag(ConnectionId connection) override {
        if (const auto found = connections_.find(connection); found != connections_.end()) found->second->measure_lag();
    }

    void commit(std::shared_ptr<const Batch> batch) override {
        beat_.note_commit(*batch, steady_time());
        workshop_.commit(std::move(batch), [this](std::optional<std::string> failure) {
            asio::post(io_, [this, failure = std::move(failure)] { finish_commit(failure); });
        });
    }

    void wake_at(Instant time) override {
        if (stopped_at_) return;
        alarm_.expires_at(clock_.steady_time_of(time));
        alarm_.async_wait([this](NetError cancelled) {
            if (cancelled) return;
            const bool was_halted = hub_.is_halted();
            inputs_.wake(now());
            if (hub_.is_halted() && !was_halted)
                spdlog::error("storage has not answered for a second, so play is halted");
        });
    }

    void start_job(JobId id, Job job) override {
        workshop_.start(std::move(job), [this, id](std::any result) {
            asio::post(io_, [this, id, result = std::move(result)]() mutable {
                inputs_.finish_job(id, std::move(result), now());
            });
        });
    }

    std::uint64_t random() override { return random_bits(); }
    WallTime wall_time() override { return date(); }

    void log(const std::string& line) override {
        if (spdlog::should_log(spdlog::level::info)) spdlog::info("{}", proto::as_one_line(line));
    }

private:
    std::unique_ptr<Membership> join_cluster(const ServerConfig& config) {
        const Membership::Terms terms{node_id_.value(), config.hub, config.nats.value(), storage_.service_name()};
        return std::make_unique<Membership>(terms, storage_.take_saved(), io_, *this, [this] { return now(); });
    }

    ConnectionId adopt(std::shared_ptr<Connection> connection) {
        const ConnectionId id{++connections_opened_};
        if (stopped_at_) connection->close(Farewell::going_away);
        connections_.emplace(id, std::move(connection));
        return id;
    }

    ConnectionId open_console(std::shared_ptr<Connection> connection) {
        const ConnectionId id = adopt(std::move(connection));
        inputs_.connect_console(id, now());
        return id;
    }

    void keep_pulse() {
        now();
        backups_.downloads().sweep(steady_time());
        if (const auto freeze = clock_.take_freeze()) {
            spdlog::warn("the server stood still for {} ms, which is charged to nobody", freeze->count());
            inputs_.recover_from_freeze(now());
        }
        pulse_.expires_after(RunningClock::pulse);
        pulse_.async_wait([this](NetError cancelled) {
            if (!cancelled) keep_pulse();
        });
    }

    void finish_commit(const std::optional<std::string>& failure) {
        if (failure && !stopped_at_ && !hub_.realm().journal.is_stalled())
            spdlog::error("cannot store, so play is halted: {}", *failure);
        if (!failure && hub_.is_halted()) spdlog::info("storing works again, and play goes on");
        if (!failure && !member_) keep_the_beat();
        hub_.finish_commit(!failure, now());
    }

    void keep_the_beat() {
        const auto next = beat_.next(steady_time());
        if (!next) return;
        hub_.begin_gathering();
        loop_.gather_until(*next, [this] { hub_.end_gathering(now()); });
    }

    void shut_down() {
        if (member_) {
            spdlog::info("handing the shards over");
            member_->node().stop([this] { close_down(); });
        } else {
            close_down();
        }
    }

    /// Each connection closes within its own deadline, and the last one stops the loop. Whatever is not stored by
    /// then was shown to nobody.
    void close_down() {
        spdlog::info("stopping with {} connections", connections_.size());
        stopped_at_ = now();
        alarm_.cancel();
        backups_.stop();
        listener_.close();
        for (const auto& [id, connection] : connections_) connection->close(Farewell::going_away);
        if (connections_.empty()) io_.stop();
    }

    WebPolicy policy_;
    ConnectionCounter counter_;                                   // Before io_, whose handlers hold tickets.
    asio::io_context io_{BOOST_ASIO_CONCURRENCY_HINT_UNSAFE_IO};  // Other threads only post to it.
    GameLoop loop_{io_};
    WriteQueue writes_{io_};
    TimedPacer http_pacer_;
    TimedPacer websocket_pacer_;
    Listener listener_;
    std::optional<NodeId> node_id_;
    Storage storage_;
    Backups backups_;
    Workshop workshop_;  // Before the hub, whose restored rooms may start searches.
    RunningClock clock_{steady_time(), date()};
    std::optional<Instant> stopped_at_;  ///< Time stands still from then on, while the last connections close.
    CommitBeat beat_;
    std::unique_ptr<Membership> member_;
    std::unique_ptr<Hub> own_hub_;  ///< Unless it is a member.
    Hub& hub_ = member_ ? member_->node().front() : *own_hub_;
    Inputs& inputs_ = member_ ? static_cast<Inputs&>(member_->node()) : hub_;
    AdminSocket admin_{io_, *this, std::bind_front(&Server::open_console, this)};
    boost::unordered_flat_map<ConnectionId, std::shared_ptr<Connection>> connections_;
    std::uint64_t connections_opened_ = 0;
    asio::steady_timer alarm_{io_};
    asio::steady_timer pulse_{io_};
    asio::signal_set signals_{io_, SIGINT, SIGTERM};
};

}  // namespace

void run_server(const ServerConfig& config, const OnReady& on_ready) {
    if (sodium_init() < 0) throw std::runtime_error("the system gives no random numbers");
    // A log reader that goes away, or a file that reaches its size limit, should be an error and not the end.
    for (const int signal : {SIGPIPE, SIGXFSZ}) {
        if (std::signal(signal, SIG_IGN) == SIG_ERR) spdlog::warn("cannot ignore signal {}", signal);
    }
    Server server(config);
    on_ready(server.bound(), server.setup_code());
    server.run();
}

}  // namespace gomoku::server
