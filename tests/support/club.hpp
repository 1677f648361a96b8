#pragma once

#include <gmock/gmock.h>

#include "tests/support/fake_world.hpp"

namespace gomoku::test {

inline constexpr const char* usual_password = "plum blossom 41";
inline constexpr const char* black_wins = "h8 a1 i8 a3 j8 a5 k8 a7 l8";

/// A FakeWorld in which people have accounts.
class Club : public FakeWorld {
public:
    using FakeWorld::FakeWorld;

    Peer& member(const std::string& name) {
        Peer& peer = player(name);
        EXPECT_EQ(peer.ask("register", {{"name", name}, {"password", usual_password}}), "ok");
        return peer;
    }

    /// `office` has the fields of `set_role`.
    Peer& officer(const std::string& name, Json office) {
        Peer& peer = member(name);
        office["player"] = name;
        EXPECT_EQ(console().ask("set_role", office), "ok");
        return peer;
    }

    /// The answer to a hello on a new connection.
    std::string greet(Json fields, const std::string& address = "home") {
        fields["protocol"] = 1;
        return connect(address).ask("hello", fields);
    }

    std::string try_login(const std::string& name, const std::string& password = usual_password) {
        return greet({{"login", {{"name", name}, {"password", password}}}});
    }

    Peer& login(const std::string& name, const std::string& password = usual_password) {
        Peer& peer = connect();
        EXPECT_EQ(peer.ask("hello", {{"protocol", 1}, {"login", {{"name", name}, {"password", password}}}}), "ok");
        return peer;
    }

    Peer& pupil(Peer& teacher, const Json& class_id, const std::string& name) {
        const Json card =
            teacher.fetch("login_cards", "add_pupils", {{"class", class_id}, {"names", {name}}})["cards"].at(0);
        return login(card["name"], card["password"]);
    }

    static Table seat(Peer& a, Peer& b, const Json& settings = Json::object()) {
        EXPECT_EQ(a.ask("create", {{"settings", settings}}), "ok");
        EXPECT_EQ(b.ask("join", {{"room", a.code()}, {"as", "player"}, {"password", settings.value("password", "")}}),
                  "ok");
        return {a, b};
    }

    /// Gives the game's id.
    static std::string beat(Peer& winner, Peer& loser, const Json& settings = {{"rated", true}}) {
        seat(winner, loser, settings).play("h8 i9");
        loser.ask("resign");
        const std::string game = winner.room.at("game");
        for (Peer* each : {&loser, &winner}) each->ask("leave");
        return game;
    }

    Json rating_of(const std::string& name) { return get("/api/players/" + name).body["ratings"]["freestyle"]; }

    /// Every value in the database.
    std::string dump() {
        std::vector<std::string> queries;
        host.database().select(
            "SELECT 'SELECT ' || group_concat('quote(' || c.name || ')', ' || ') || ' FROM ' || t.name FROM "
            "sqlite_master t, "
            "pragma_table_info(t.name) c WHERE t.type = 'table' GROUP BY t.name",
            {}, [&](const server::Row& row) { queries.emplace_back(row.text(0)); });
        std::string text;
        for (const std::string& query : queries)
            host.database().select(query, {},
                                   [&](const server::Row& row) { text.append(row.text(0)).push_back('\n'); });
        return text;
    }
};

/// That field of each entry.
inline Json column(const Json& entries, const std::string& key) {
    Json values = Json::array();
    for (const Json& entry : entries) values.push_back(entry.value(key, Json()));
    return values;
}

MATCHER_P(mentions, text, "") {
    return Json(arg).dump().find(text) != std::string::npos;
}

}  // namespace gomoku::test
