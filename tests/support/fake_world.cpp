#include "tests/support/fake_world.hpp"

#include <ranges>

#include "server/net/http/routes.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

/// A rating is read from the store after the request that calls for it, and what is watched comes when it is done.
bool may_follow_a_reply(const Json& message) {
    const std::string event = message.value("event", "");
    return message.at("type") == "signed_out" || message.at("type") == "review" || message.contains("tag") ||
           event == "rating" || event == "player";
}

}  // namespace

std::string Peer::ask(const std::string& type, Json fields) {
    fields["type"] = type;
    fields["id"] = ++requests_;
    send(fields.dump());
    world_.run_jobs();

    const Json& reply = *std::ranges::find_if_not(received.rbegin(), std::prev(received.rend()), may_follow_a_reply);
    EXPECT_EQ(reply.value("id", 0), requests_) << "the reply comes after all that the request caused";
    if (reply.at("type") != "ok") return reply.at("code");
    EXPECT_TRUE(matches_schema("request", fields));
    if (type == "leave" && !room.is_null() && fields.value("room", code()) == code()) room = nullptr;
    return "ok";
}

Json Peer::fetch(const std::string& answer, const std::string& type, Json fields) {
    EXPECT_EQ(ask(type, std::move(fields)), "ok") << type;
    return last(answer);
}

void Peer::send(const std::string& text) {
    world_.host.receive(connection_, text);
    world_.run_commits();
}

void Peer::disconnect() {
    world_.host.disconnect(connection_);
    world_.run_commits();
    room = nullptr;
}

bool Peer::was_expelled() const {
    return std::ranges::count(world_.host.expelled, connection_) > 0;
}

void Peer::lag_by(Duration round_trip) {
    ASSERT_GT(std::erase(world_.host.pinged, connection_), 0U);
    world_.host.hub().note_lag(connection_, round_trip, world_.host.now());
}

void Peer::receive(const std::string& text) {
    const Json& message = received.emplace_back(Json::parse(text));
    EXPECT_TRUE(matches_schema("message", message));
    const std::string type = message.at("type");
    if (type == "welcome") welcome = message;
    if (type == "lobby") lobby = message;
    if (type == "room") room = message;
    if (type == "closed") room = nullptr;
    if (type == "update") apply_update(message);
}

void Peer::apply_update(Json update) {
    ASSERT_FALSE(room.is_null()) << "an update for a room that is not followed";
    EXPECT_EQ(update.at("seq"), room.at("seq").get<int>() + 1);
    Json& moves = room.at("moves");
    if (update.contains("keep")) moves.erase(moves.begin() + update["keep"].get<int>(), moves.end());
    for (const Json& move : update.value("add", Json::array())) moves.push_back(move);
    for (const char* key : {"type", "event", "by", "keep", "add"}) update.erase(key);
    room.update(update);
}

std::string Peer::take_types() {
    std::string types;
    for (; types_taken_ < received.size(); ++types_taken_) {
        types += (types.empty() ? "" : " ") + received[types_taken_].at("type").get<std::string>();
    }
    return types;
}

Json Peer::last(const std::string& type) const {
    for (const Json& message : std::views::reverse(received)) {
        if (message["type"] == type) return message;
    }
    return {};
}

void Table::play(const std::string& moves) const {
    for (const Point point : points(moves)) {
        Peer& mover = a.room.at("turn").at("seat") == a.room.at("you") ? a : b;
        ASSERT_EQ(mover.ask("move", {{"at", to_string(point)}}), "ok");
    }
}

void Table::agree(Peer& asker, const std::string& kind) const {
    ASSERT_EQ(asker.ask("offer", {{"kind", kind}}), "ok");
    ASSERT_EQ((&asker == &a ? b : a).ask("answer", {{"offer", asker.room["offer"]["id"]}, {"accept", true}}), "ok");
}

FakeWorld::FakeWorld(server::HubConfig config)
    : host(std::move(config), [this](server::ConnectionId connection, const std::string& text) {
          ++messages_sent_;
          peers_.at(connection).receive(text);
      }) {}

Peer& FakeWorld::connect(const std::string& address) {
    const server::ConnectionId connection = host.connect(address);
    return peers_.try_emplace(connection, *this, connection).first->second;
}

Peer& FakeWorld::console() {
    const server::ConnectionId connection = host.connect_console();
    return peers_.try_emplace(connection, *this, connection).first->second;
}

Peer& FakeWorld::player(const std::string& name, const std::optional<std::string>& token) {
    Json hello{{"protocol", 1}, {"name", name}};
    if (token) hello["token"] = *token;
    Peer& peer = connect();
    EXPECT_EQ(peer.ask("hello", hello), "ok");
    return peer;
}

Peer& FakeWorld::spectator(const std::string& code) {
    Peer& peer = player("Watcher");
    EXPECT_EQ(peer.ask("join", {{"room", code}, {"as", "spectator"}}), "ok");
    return peer;
}

Table FakeWorld::table(const Json& settings) {
    const Table table{player("Ada"), player("小明")};
    EXPECT_EQ(table.a.ask("create", {{"settings", settings}}), "ok");
    EXPECT_EQ(table.b.ask("join", {{"room", table.a.code()}, {"password", settings.value("password", "")}}), "ok");
    return table;
}

Peer& FakeWorld::rejoin(const Peer& earlier, const std::string& code) {
    Peer& peer = player(earlier.welcome.at("name"), earlier.token());
    EXPECT_EQ(peer.ask("join", {{"room", code}, {"as", "spectator"}}), "ok");
    return peer;
}

void FakeWorld::advance(Duration time) {
    host.advance(time);
    run_commits();
}

void FakeWorld::run_jobs() {
    while (host.run_calculation() || (!is_analysis_slow && host.run_analysis())) run_commits();
}

void FakeWorld::run_commits() {
    for (bool more = true; more; more = !are_queries_slow && host.run_query()) {
        if (disk != Disk::slow) host.run_commits(disk == Disk::full);
    }
}

Page FakeWorld::get(const std::string& target, const std::string& token) {
    Page page;
    const auto keep = [&page](const server::HttpAnswer& answer) {
        page = {answer.status,
                answer.content_type == "application/json" ? Json::parse(answer.body) : Json(answer.body)};
    };
    route({.target = target, .token = token}, {}, {}, host.hub(), host.now(), keep);
    run_commits();
    return page;
}

std::int64_t FakeWorld::count_rows(const std::string& table) {
    return host.database().query_integer("SELECT count(*) FROM " + table);
}

Json FakeWorld::archived(const std::string& game) {
    return Json::parse(proto::encode_game(host.store().find_game(game).value()));
}

}  // namespace gomoku::test
