#include "tests/support/fake_world.hpp"

#include "tests/support/points.hpp"

namespace gomoku::test {

std::string Peer::ask(const std::string& type, Json fields) {
    fields["type"] = type;
    fields["id"] = ++requests_;
    send(fields.dump());
    world_.run_password_jobs();

    const Json& reply = received.back();
    EXPECT_EQ(reply.value("id", 0), requests_) << "the reply comes after all that the request caused";
    if (reply.at("type") != "ok") return reply.at("code");
    EXPECT_TRUE(matches_schema("request", fields));
    if (type == "leave" && !room.is_null() && fields.value("room", code()) == code()) room = nullptr;
    return "ok";
}

void Peer::send(const std::string& text) {
    world_.hub.receive(connection_, text, world_.now);
}

void Peer::disconnect() {
    world_.hub.disconnect(connection_, world_.now);
    room = nullptr;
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

Peer& FakeWorld::connect() {
    const server::ConnectionId connection{peers_.size()};
    hub.connect(connection);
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

void FakeWorld::advance(Duration time) {
    now += time;
    if (!alarm_ || *alarm_ > now) return;
    alarm_.reset();
    hub.wake();
}

void FakeWorld::run_password_jobs() {
    while (!password_jobs_.empty()) {
        const auto [connection, job] = password_jobs_.front();
        password_jobs_.pop_front();
        const std::string hash = "hash of " + job.password;
        const bool matches = job.known_hash.value_or(hash) == hash;
        hub.finish_password_job(connection, matches ? std::optional(hash) : std::nullopt, now);
    }
}

void FakeWorld::send(server::ConnectionId connection, const server::SharedText& message) {
    ++messages_sent_;
    peers_.at(connection).receive(*message);
}

void FakeWorld::wake_at(Instant time) {
    EXPECT_FALSE(alarm_) << "only one wake-up may be outstanding";
    alarm_ = time;
}

void FakeWorld::start_password_job(server::ConnectionId connection, server::PasswordJob job) {
    password_jobs_.emplace_back(connection, std::move(job));
}

}  // namespace gomoku::test
