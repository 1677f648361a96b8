// Times pages of /api/games, from the query to the JSON. Usage: archive-bench FOLDER, after fill-store.

#include <iostream>
#include <map>
#include <random>

#include "proto/codec.hpp"
#include "server/store/sql_store.hpp"
#include "server/store/sqlite/data_folder.hpp"
#include "tests/bench/latencies.hpp"

namespace gomoku::server {
namespace {

void time_pages(Database database) {
    // fill-store gives player 0 half of all games, most of them private, and nobody a game of caro.
    const std::map<std::string, GameQuery> queries{
        {"all", {}},
        {"a rare rule", {.rule = Rule::renju}},
        {"a rule that nobody plays", {.rule = Rule::caro}},
        {"a busy player's public games", {.player = PlayerId{0}}},
        {"a busy player's rare rule", {.player = PlayerId{0}, .rule = Rule::renju}},
        {"a busy player's own games", {.player = PlayerId{0}, .with_unlisted = true}},
        {"an ordinary player's own games", {.player = PlayerId{7}, .with_unlisted = true}},
    };
    const std::int64_t games = database.query_integer("SELECT max(number) FROM games");
    std::mt19937_64 random(1);
    constexpr int pages = 1000;
    for (auto [name, query] : queries) {
        bench::Latencies times;
        std::size_t bytes = 0;
        for (int page = 0; page < pages; ++page) {
            query.cursor = std::uniform_int_distribution<std::int64_t>(games / 2, games)(random);
            const Instant began = std::chrono::steady_clock::now();
            bytes += proto::encode_game_page(SqlStore(database).list_games(query)).size();
            times.add(std::chrono::steady_clock::now() - began);
        }
        std::cout << name << ": " << times.summary() << "; " << bytes / pages << " bytes each\n";
    }
}

}  // namespace
}  // namespace gomoku::server

int main(int argc, char** argv) {
    using namespace gomoku::server;
    try {
        if (argc != 2) throw std::invalid_argument("give a data folder");
        time_pages(Database(std::filesystem::path(argv[1]) / database_name, Database::Access::read));
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "archive-bench: " << error.what() << '\n';
        return 1;
    }
}
