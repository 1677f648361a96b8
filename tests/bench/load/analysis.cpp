// Reviews on an idle server, and games beside a queue of analysis that is always full.

#include <future>
#include <iostream>
#include <random>

#include "common/computer/computer.hpp"
#include "tests/bench/load/hall.hpp"
#include "tests/bench/load/scenarios.hpp"
#include "tests/bench/load/server_under_load.hpp"

namespace gomoku::bench {
namespace {

/// The first 60 moves of a game between two of the computer's middle levels.
std::vector<Move> sixty_moves(Rule rule, std::uint64_t& seed) {
    while (true) {
        Game game({.rule = rule});
        ++seed;
        while (!game.result() && game.moves().size() < 60)
            game.play(computer::take_turn(game, 2 + static_cast<int>(seed % 2), seed, [] { return false; }));
        if (game.moves().size() == 60) return game.moves();
    }
}

bool time_reviews(std::uint16_t port) {
    Hall hall(port);
    bool is_done = false;
    Client client(hall.venue.io, port, [&](const proto::Message& message) {
        if (const auto* progress = std::get_if<proto::ReviewProgress>(&message)) is_done = progress->review.has_value();
    });
    client.send(proto::request::Hello{.name = "Student"});
    Latencies times;
    std::uint64_t seed = 0;
    for (const auto& rule : names<Rule>) {
        const proto::Diagram game{.rule = rule.value, .moves = sixty_moves(rule.value, seed)};
        const Instant began = now();
        is_done = false;
        client.send(proto::request::WatchReview{.position = game});
        hall.run_until([&] { return is_done; });
        times.add(now() - began);
    }
    std::cout << "  a review of 60 moves, one of each rule: " << times.summary() << '\n';
    return judge("slowest in ms", times.percentile_ms(1), 10'000);
}

/// Each of as many clients as the queue holds asks about a new position as soon as it has an answer.
void fill_the_queue(std::uint16_t port, Instant end) {
    constexpr std::size_t queue_length = 128;
    Hall hall(port);
    std::mt19937 random(1);
    std::deque<Client> clients;
    std::vector<Instant> asked(queue_length);
    Latencies waits;
    const auto ask = [&](std::size_t index) {
        std::vector<Point> points = Board(9).empty_points();
        std::ranges::shuffle(points, random);
        asked[index] = now();
        clients[index].send(proto::request::Analyse{
            {.rule = Rule::renju, .black = {points[0], points[1]}, .white = {points[2], points[3]}}});
    };
    for (std::size_t index = 0; index < queue_length; ++index) {
        clients.emplace_back(hall.venue.io, port, [&, index](const proto::Message& message) {
            if (!std::holds_alternative<proto::Analysed>(message)) return;
            waits.add(now() - asked[index]);
            ask(index);
        });
        clients.back().send(proto::request::Hello{.name = "Student"});
        ask(index);
    }
    hall.run_until([&] { return now() >= end; });
    std::cout << "  an analysis, with the queue full: " << waits.summary() << '\n';
}

}  // namespace

bool full_analysis_queue() {
    constexpr Duration time = std::chrono::seconds(15);
    const ServerUnderLoad server;
    const bool reviews_are_quick = time_reviews(server.port());
    Hall hall(server.port());
    hall.seat(200);
    auto asking = std::async(std::launch::async, fill_the_queue, server.port(), now() + time);
    hall.play(Duration(500), time);
    asking.get();
    std::cout << "  move to opponent: " << hall.venue.to_opponent.summary() << '\n';
    return judge("p99 in ms", hall.venue.to_opponent.percentile_ms(0.99), 10) && reviews_are_quick;
}

}  // namespace gomoku::bench
