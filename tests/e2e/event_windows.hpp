#pragma once

#include <QTableWidget>

#include "tests/e2e/club_windows.hpp"
#include "tests/support/relay.hpp"

// What the tests of tournaments in real windows share.

namespace gomoku::test {

/// An entrant at another device, who never goes to the board.
class Absentee : public Client {
public:
    Absentee(const ServerProcess& server, const std::string& name, const std::string& event) : Client(server) {
        EXPECT_EQ(ask({{"type", "hello"}, {"protocol", 1}, {"name", name}}), "ok");
        EXPECT_EQ(ask({{"type", "enter_tournament"}, {"tournament", event}}), "ok");
    }
};

class EventWindows : public testing::Test {
protected:
    static constexpr desktop::LinkTiming hasty{
        .first_retry = Duration(20), .last_retry = Duration(200), .stay_at_board = Duration(50)};
    static constexpr desktop::LinkTiming lingering{.stay_at_board = std::chrono::hours(1)};

    explicit EventWindows(const QStringList& flags = {}) : server(flags) {}

    void hold(const Json& changes = Json::object()) {
        Json plan{{"type", "create_tournament"}, {"name", "Winter cup"}, {"system", "swiss"}, {"rounds", 3}};
        plan.update(changes);
        ASSERT_EQ(arbiter.ask(plan), "ok");
        id = arbiter.last("tournament")["tournament"]["id"];
    }

    void direct(const std::string& type, Json request = Json::object()) {
        request.update({{"type", type}, {"tournament", id}});
        ASSERT_EQ(arbiter.ask(request), "ok") << request;
    }

    /// The first entrant opens against the second.
    void pair() { direct("pair_round", {{"pairs", Json::array({Json::array({1, 2})})}}); }

    QString link() const { return "http://" + relay.address() + "/t/" + QString::fromStdString(id); }

    User visitor(const QString& name, const desktop::LinkTiming& timing = hasty) const {
        return User({link(), "--profile", "of-" + name, "--name", name}, timing);
    }

    static void enter(const User& user) {
        user.click("enter");
        user.await_text("my_entry", "You have entered.");
    }

    /// Such as "1 Ada 1 1|2 Bo 0 0": the rank, the name, the last round's game and the points.
    static void await_standings(const User& user, const QString& part) {
        wait_until([&] {
            if (!user.sees("standings")) return false;
            const auto& table = dynamic_cast<QTableWidget&>(*user.await_usable("standings"));
            QStringList rows;
            for (int row = 0; row < table.rowCount(); ++row) {
                QStringList cells;
                for (const int column : {0, 1, 3, 4}) cells << table.item(row, column)->text();
                rows << cells.join(' ');
            }
            return rows.join('|').contains(part);
        });
    }

    ServerProcess server;
    Relay relay{server.port()};
    Elsewhere arbiter{server, "Ms Lee"};
    std::string id;
};

}  // namespace gomoku::test
