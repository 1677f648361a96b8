#pragma once

#include <map>

#include "tests/support/fake_host.hpp"
#include "tests/support/schema.hpp"

namespace gomoku::test {

class FakeWorld;

/// A client of the hub that knows only the JSON. It checks all traffic against the schema, and keeps the room's
/// state as the manual says, with none of the product's code.
class Peer {
public:
    Peer(FakeWorld& world, server::ConnectionId connection) : world_(world), connection_(connection) {}

    /// Sends a request with a fresh id and lets jobs run. Returns "ok" or the error's code.
    std::string ask(const std::string& type, Json fields = Json::object());

    /// The same for one that must succeed. Returns the message of this type that it brought.
    Json fetch(const std::string& answer, const std::string& type, Json fields = Json::object());

    void send(const std::string& text);
    void receive(const std::string& text);
    void disconnect();
    bool was_expelled() const;

    /// Answers a ping of the server after this long. Precondition: there was one.
    void lag_by(Duration round_trip);

    std::string code() const { return room.at("code"); }
    std::string id() const { return welcome.at("player"); }
    std::string token() const { return welcome.at("token"); }

    /// The types of the messages received since the last call, such as "room ok".
    std::string take_types();

    /// The newest message of this type; null if there is none.
    Json last(const std::string& type) const;

    std::vector<Json> received;
    Json welcome;
    Json room;  ///< Null while no room is followed.
    Json lobby;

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

struct Page {
    unsigned status = 0;
    Json body;
};

/// A FakeHost with Peers, whose commits and queries go through at once unless they are said to be otherwise.
class FakeWorld {
public:
    enum class Disk : std::uint8_t { working, slow, full };

    explicit FakeWorld(server::HubConfig config = {});

    Peer& connect(const std::string& address = "home");
    Peer& player(const std::string& name, const std::optional<std::string>& token = std::nullopt);
    Peer& console();
    Peer& spectator(const std::string& code);
    Table table(const Json& settings = Json::object());

    /// A new connection of the same player, in the room with this code.
    Peer& rejoin(const Peer& earlier, const std::string& code);

    void advance(Duration time);
    void run_jobs();     ///< All but the computer's.
    void run_commits();  ///< And queries.

    /// A GET, with that player's token if one is given. A body that is no JSON comes as a string.
    Page get(const std::string& target, const std::string& token = {});

    server::Census census() { return host.hub().census(); }
    std::size_t messages_sent() const { return messages_sent_; }
    std::int64_t count_rows(const std::string& table);

    /// As /api/games gives it.
    Json archived(const std::string& game);

    Disk disk = Disk::working;
    bool are_queries_slow = false;
    bool is_analysis_slow = false;
    FakeHost host;

private:
    std::map<server::ConnectionId, Peer> peers_;
    std::size_t messages_sent_ = 0;
};

}  // namespace gomoku::test
