// Whether the server's CPU time for one move, join or update grows with its size.

#include <iostream>
#include <map>

#include "tests/bench/endless_game.hpp"
#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/scenarios.hpp"
#include "tests/bench/load/server_under_load.hpp"

namespace gomoku::bench {
namespace {

using namespace std::chrono_literals;

/// Microseconds for each unit of work.
using Costs = std::map<std::string, double>;

/// `work` gives the number of units that it did.
double cost_of(const ServerUnderLoad& server, const std::function<std::size_t()>& work) {
    const auto before = server.cpu_time();
    const std::size_t units = work();
    return (server.cpu_time() - before).count() / static_cast<double>(units);
}

/// Any number of rooms makes 2,000 moves a second between them, so that commits are equally large.
Costs costs_of_play(std::size_t rooms, std::size_t archived_games) {
    const ServerUnderLoad server({.archived_games = archived_games});
    Hall hall(server.port());
    const double join = cost_of(server, [&] {
        hall.seat(rooms);
        return 2 * rooms;
    });
    const double move = cost_of(server, [&] {
        hall.play(Duration(rooms / 2), 10s);
        return hall.venue.to_opponent.size();
    });
    return {{"join", join}, {"move", move}};
}

Costs costs_of_spectators(std::size_t spectators) {
    const ServerUnderLoad server;
    Hall hall(server.port());
    Table& table = hall.tables.emplace_back(hall.venue, endless_game_moves);
    hall.let_all_enter();
    const double join = cost_of(server, [&] {
        hall.add_spectators(table, spectators);
        return spectators;
    });
    const double update = cost_of(server, [&] {
        const std::size_t before = hall.venue.updates;
        hall.play(400ms, 6s);
        return hall.venue.updates - before;
    });
    return {{"join", join}, {"update", update}};
}

/// Twelve games keep the live boards changing.
Costs costs_of_lobby(std::size_t viewers) {
    const ServerUnderLoad server;
    Hall hall(server.port());
    hall.seat(12);
    std::size_t boards_received = 0;
    const auto count_boards = [&boards_received](const proto::Message& message) {
        if (std::holds_alternative<proto::LiveGames>(message)) ++boards_received;
    };
    std::deque<Client> clients;
    const double join = cost_of(server, [&] {
        while (clients.size() < viewers) {
            Client& client = clients.emplace_back(hall.venue.io, hall.venue.port, count_boards);
            client.send(proto::request::Hello{.name = "Load"});
            client.send(proto::request::WatchLobby{.live = true});
            hall.run_until([&] { return boards_received + 100 > clients.size(); });
        }
        hall.run_until([&] { return boards_received >= viewers; });
        return viewers;
    });
    const double update = cost_of(server, [&] {
        boards_received = 0;
        hall.play(2s, 8s);
        return boards_received;
    });
    return {{"join", join}, {"update", update}};
}

bool stays_flat(const std::string& what, std::size_t few, const std::function<Costs(std::size_t)>& costs_at) {
    const Costs small = costs_at(few);
    const Costs large = costs_at(10 * few);
    bool is_flat = true;
    for (const auto& [unit, cost] : small) {
        std::cout << "  " << what << ", us per " << unit << ": " << cost << " with " << few << ", " << large.at(unit)
                  << " with ten times that\n";
        is_flat = judge("ratio", large.at(unit) / cost, 1.5) && is_flat;
    }
    return is_flat;
}

}  // namespace

bool scaling() {
    const std::array verdicts{
        stays_flat("rooms", 800, [](std::size_t rooms) { return costs_of_play(rooms, 0); }),
        stays_flat("lobby viewers", 200, costs_of_lobby),
        stays_flat("spectators", 1000, costs_of_spectators),
        stays_flat("archived games", 100'000, [](std::size_t games) { return costs_of_play(800, games); }),
    };
    return std::ranges::all_of(verdicts, std::identity());
}

}  // namespace gomoku::bench
