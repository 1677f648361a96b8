#include "tests/bench/load/scenarios.hpp"

#include <future>
#include <iostream>

#include <sys/resource.h>

#include "tests/bench/endless_game.hpp"
#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/server_under_load.hpp"

namespace gomoku::bench {
namespace {

using namespace std::chrono_literals;

bool judge_moves(Venue& venue, double most_ms) {
    std::cout << "  move to opponent: " << venue.to_opponent.summary() << "; " << venue.finished_games
              << " games ended\n";
    return judge("p99 in ms", venue.to_opponent.percentile_ms(0.99), most_ms);
}

/// Answers the computer at once, and starts again after three moves, so that it always has something to think about.
class Challenger {
public:
    Challenger(Venue& venue, Latencies& answers)
        : answers_(answers), client_(venue.io, venue.port, [this](const proto::Message& message) { hear(message); }) {
        client_.send(proto::request::Hello{.name = "Load"});
        client_.send(proto::request::Create{.computer = 5});
    }

private:
    void hear(const proto::Message& message) {
        if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) view_ = snapshot->state;
        const auto* update = std::get_if<proto::Update>(&message);
        if (update != nullptr && !apply_update(*update, view_)) throw std::runtime_error("an update is missing");
        if (!view_.turn || view_.turn->seat != Seat::first || view_.turn->id == last_turn_) return;

        last_turn_ = view_.turn->id;
        if (!view_.moves.empty()) answers_.add(now() - moved_at_);
        moved_at_ = now();
        client_.send(proto::request::Play{next_action()});
    }

    Action next_action() const {
        const auto is_free = [this](Point point) { return std::ranges::count(view_.moves, Move(point)) == 0; };
        constexpr std::array<Point, 5> wishes{{{7, 7}, {8, 8}, {6, 8}, {8, 6}, {6, 6}}};
        if (view_.moves.size() >= wishes.size()) return action::MakeOffer{OfferKind::rematch};
        return action::Move{*std::ranges::find_if(wishes, is_free)};
    }

    Latencies& answers_;
    Client client_;
    proto::RoomState view_;
    TurnId last_turn_{};
    Instant moved_at_;
};

/// Seats a hundred rooms with spectators, plays two short games in each, and closes them. The players come back.
void churn(std::uint16_t port, std::vector<Table::Tokens>& regulars) {
    Hall hall(port);
    for (const Table::Tokens& tokens : regulars) hall.tables.emplace_back(hall.venue, 10, tokens);
    hall.let_all_enter();
    for (Table& table : hall.tables) hall.add_spectators(table, 2);
    hall.play(200ms, 4s);
    for (Table& table : hall.tables) table.leave();
    for (const Table& table : hall.tables) hall.run_until([&table] { return table.has_closed(); });
    std::ranges::transform(hall.tables, regulars.begin(), &Table::tokens);
}

}  // namespace

bool judge(const std::string& figure, double value, double limit) {
    std::cout << (value < limit ? "  met: " : "  MISSED: ") << figure << ' ' << value << ", under " << limit << '\n';
    return value < limit;
}

bool smoke() {
    ServerUnderLoad server;
    Hall hall(server.port());
    hall.seat(5);
    hall.play(10ms, 100ms);
    for (Table& table : hall.tables) table.disconnect();
    server.restart();
    hall.venue.port = server.port();
    for (Table& table : hall.tables) table.reconnect();
    hall.let_all_enter();
    std::cout << "  " << hall.venue.updates << " updates were right\n";
    return hall.venue.updates > 0;
}

bool many_games() {
    constexpr std::size_t rated = 2000;
    const ServerUnderLoad server({.accounts = 2 * rated});
    Hall hall(server.port());
    hall.seat(8000, rated);
    const auto cpu_before = server.cpu_time();
    constexpr auto time = 60s;
    hall.play(2s, time);
    std::cout << "  server: " << (server.cpu_time() - cpu_before) / time << " cores, " << server.resident_mib()
              << " MiB\n";
    return judge_moves(hall.venue, 10);
}

bool lone_game() {
    const ServerUnderLoad server;
    Hall hall(server.port());
    hall.seat(1);
    hall.play(50ms, 10s);
    std::cout << "  move to opponent: " << hall.venue.to_opponent.summary() << '\n';
    return judge("median in ms", hall.venue.to_opponent.percentile_ms(0.5), 3);
}

bool big_audience() {
    const ServerUnderLoad server;
    Hall others(server.port());
    Hall arena(server.port());
    Table& table = arena.tables.emplace_back(arena.venue, endless_game_moves);
    arena.let_all_enter();
    others.seat(1000);
    arena.add_spectators(table, 10'000);

    // The spectators are another machine's work, and should not take a core from the players or the server.
    auto watching = std::async(std::launch::async, [&arena] {
        setpriority(PRIO_PROCESS, 0, 10);
        arena.play(1s, 30s);
    });
    others.play(2s, 30s);
    watching.get();
    std::cout << "  move to the last spectator: " << arena.venue.to_last_spectator.summary() << '\n';
    const bool reaches_all = judge("worst in ms", arena.venue.to_last_spectator.percentile_ms(1), 200);
    return judge_moves(others.venue, 25) && reaches_all;
}

bool computer_games() {
    const ServerUnderLoad server;
    Hall hall(server.port());
    hall.seat(1000);
    Latencies answers;
    std::deque<Challenger> challengers;
    while (challengers.size() < 50) challengers.emplace_back(hall.venue, answers);
    hall.play(2s, 20s);
    std::cout << "  the computer's answer: " << answers.summary() << '\n';
    return judge_moves(hall.venue, 10);
}

bool restart() {
    ServerUnderLoad server;
    Hall hall(server.port());
    hall.seat(5000);
    hall.play(1s, 10s);
    for (Table& table : hall.tables) table.disconnect();
    const Instant killed_at = now();
    server.restart();
    hall.venue.port = server.port();
    for (Table& table : hall.tables) table.reconnect();
    hall.let_all_enter();
    return judge("seconds from the kill until all are seated", std::chrono::duration<double>(now() - killed_at).count(),
                 10);
}

bool soak() {
    const ServerUnderLoad server;
    Hall steady(server.port());
    steady.seat(1000);
    static constexpr int minutes = 10;
    auto playing = std::async(std::launch::async, [&steady] { steady.play(2s, minutes * 1min); });

    std::vector<Table::Tokens> regulars(100);
    std::vector<double> resident;
    const Instant began = now();
    for (int minute = 1; minute <= minutes; ++minute) {
        while (now() < began + minute * 1min) churn(server.port(), regulars);
        std::cout << "  minute " << minute << ": " << resident.emplace_back(server.resident_mib()) << " MiB\n";
    }
    playing.get();
    // The steady games take three minutes to reach their usual lengths.
    return judge("memory at the end, as a share of that at minute 3", resident.back() / resident.at(2), 1.05);
}

}  // namespace gomoku::bench
