#pragma once

#include "tests/support/club.hpp"

namespace gomoku::test {

/// A tournament in a Club, directed by Mei. By default it is an online Swiss of three rounds.
class Cup {
public:
    explicit Cup(const Json& plan = Json::object()) : arbiter(&club.member("Mei")) {
        Json whole{{"name", "Winter cup"}, {"system", "swiss"}, {"rounds", 3}};
        whole.update(plan);
        id = arbiter->fetch("tournament", "create_tournament", whole)["tournament"]["id"];
    }

    std::string ask(Peer& peer, const std::string& type, Json fields = Json::object()) const {
        fields["tournament"] = id;
        return peer.ask(type, std::move(fields));
    }

    /// "ok", or the refusal's code and any cause, such as "wrong_action started".
    std::string verdict(Peer& peer, const std::string& type, const Json& fields = Json::object()) const {
        const std::string code = ask(peer, type, fields);
        const std::string cause = code == "ok" ? "" : peer.last("error").value("cause", "");
        return cause.empty() ? code : code + ' ' + cause;
    }

    std::string try_to(const std::string& type, const Json& fields = Json::object()) const {
        return verdict(*arbiter, type, fields);
    }

    void direct(const std::string& type, const Json& fields = Json::object()) const {
        EXPECT_EQ(try_to(type, fields), "ok") << type;
    }

    void set_result(int round, int board, const Json& result) const {
        direct("set_result", {{"round", round}, {"board", board}, {"result", result}});
    }

    /// They are named "No 1", "No 2" and so on, by their numbers.
    void enter(int count, bool with_accounts = false) {
        for (int each = 0; each < count; ++each) {
            const std::string name = "No " + std::to_string(players.size() + 1);
            players.push_back(with_accounts ? &club.member(name) : &club.player(name));
            EXPECT_EQ(ask(*players.back(), "enter_tournament"), "ok");
        }
    }

    void add(int count) const {
        for (int each = 1; each <= count; ++each) direct("add_entrant", {{"name", "No " + std::to_string(each)}});
    }

    Peer& player(int number) const { return *players.at(number - 1); }

    Json state() {
        const Page page = club.get("/api/tournaments/" + id);
        EXPECT_TRUE(matches_schema("tournament", page.body));
        return page.body;
    }

    /// Of the last round.
    Json games() { return state()["pairings"].back()["games"]; }

    /// Both players of that board of the last round come to it.
    Table sit(int board) {
        const Json game = games().at(board - 1);
        const Table table{player(game["opener"]), player(game["other"])};
        for (Peer* each : {&table.a, &table.b}) EXPECT_EQ(each->ask("join", {{"room", game["room"]}}), "ok");
        return table;
    }

    /// In steps, so that each job that time starts is done before the next is due.
    void pass(Duration time) {
        const Duration step = std::max<Duration>(time / 50, std::chrono::milliseconds(500));
        for (; time > Duration::zero(); time -= step) club.advance(std::min(step, time));
        club.advance({});
    }

    /// Everybody says hello again.
    void restart(Duration downtime = {}) {
        club.host.crash(downtime);
        club.advance({});
        arbiter = &club.player("Mei", arbiter->token());
        for (Peer*& each : players) each = &club.player("Back", each->token());
    }

    Club club;
    Peer* arbiter;
    std::vector<Peer*> players;
    std::string id;
};

}  // namespace gomoku::test
