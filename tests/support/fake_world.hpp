#pragma once

#include <deque>
#include <random>

#include "server/core/hub.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {

class FakeWorld;

/// A client of the hub that knows only the JSON. It checks all traffic against the schema, and keeps the room's
/// state as the manual says, with none of the product's code.
class Peer {
public:
    Peer(FakeWorld& world, server::ConnectionId connection) : world_(world), connection_(connection) {}

    /// Sends a request with a fresh id and lets password jobs run. Returns "ok" or the error's code.
    std::string ask(const std::string& type, Json fields = Json::object());
    void send(const std::string& text);
    void receive(const std::string& text);
    void disconnect();

    std::string code() const { return room.at("code"); }
    std::string token() const { return welcome.at("token"); }

    /// The types of the messages received since the last call, such as "room ok".
    std::string take_types();

    std::vector<Json> received;
    Json welcome;
    Json room;  ///< Null while no room is followed.
    Json lobby;
    bool expelled = false;

private:
    void apply_update(Json update);

    FakeWorld& world_;
    server::ConnectionId connection_;
    int requests_ = 0;
    std::size_t types_taken_ = 0;
};

/// A game under way: `a` has seat 0 and opens, `b` has seat 1.
struct Table {
    Peer& a;
    Peer& b;

    void play(const std::string& moves) const;

    /// `asker` offers and the other accepts.
    void agree(Peer& asker, const std::string& kind) const;
};

/// A hub with fake time, network, randomness and password hashing.
class FakeWorld final : public server::Effects {
public:
    explicit FakeWorld(server::HubConfig config = {}) : hub(std::move(config), *this) {}

    Peer& connect();
    Peer& player(const std::string& name, const std::optional<std::string>& token = std::nullopt);
    Peer& spectator(const std::string& code);
    Table table(const Json& settings = Json::object());

    void advance(Duration time);
    void run_password_jobs();
    std::size_t messages_sent() const { return messages_sent_; }

    void send(server::ConnectionId connection, const server::SharedText& message) override;
    void expel(server::ConnectionId connection) override { peers_.at(connection).expelled = true; }
    void wake_at(Instant time) override;
    void start_password_job(server::ConnectionId connection, server::PasswordJob job) override;
    std::uint64_t random() override { return random_(); }

    Instant now;
    server::Hub hub;

private:
    std::map<server::ConnectionId, Peer> peers_;
    std::deque<std::pair<server::ConnectionId, server::PasswordJob>> password_jobs_;
    std::optional<Instant> alarm_;
    std::size_t messages_sent_ = 0;
    std::mt19937_64 random_{5};
};

}  // namespace gomoku::test
