// Times the search for chains of fours. Usage: chains-bench FILE.jsonl…
// Each line has a renju position, as `black`, `white` and `side`, in which a chain wins.

#include <algorithm>
#include <chrono>
#include <fstream>
#include <iostream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "common/analysis/analysis.hpp"
#include "common/analysis/chain_search.hpp"
#include "common/record/position.hpp"
#include "tests/bench/program.hpp"

namespace gomoku::bench {
namespace {

/// From a list, or from words in one text.
void place_all(const nlohmann::json& stones, Color color, Board& board) {
    std::string text;
    for (const auto& part : stones) text += part.get<std::string>() + ' ';
    std::istringstream words(text);
    for (std::string word; words >> word;) board.place(parse_point(word).value(), color);
}

Game game_of(const nlohmann::json& puzzle) {
    Board board(default_board_size);
    place_all(puzzle.at("black"), Color::black, board);
    place_all(puzzle.at("white"), Color::white, board);
    return record::game_at({.rule = Rule::renju}, board,
                           from_name<Color>(puzzle.at("side").get<std::string>()).value());
}

/// `solve` gives the length of the line that it finds, or 0.
void measure(const char* what, const std::vector<Game>& games, auto solve) {
    std::vector<double> times;
    std::vector<std::size_t> lengths;
    for (const Game& game : games) {
        const auto began = std::chrono::steady_clock::now();
        lengths.push_back(solve(game));
        times.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
    }
    std::ranges::sort(times);
    std::cout << what << ": " << std::ssize(games) - std::ranges::count(lengths, 0) << " of " << games.size()
              << " solved, the longest in " << std::ranges::max(lengths) << " plies; median " << times[times.size() / 2]
              << " ms, slowest " << times.back() << " ms\n";
}

void run(const std::vector<std::string>& files) {
    std::vector<Game> games;
    for (const std::string& name : files) {
        std::ifstream file(name);
        if (!file) throw std::runtime_error("cannot read " + name);
        for (std::string line; std::getline(file, line);) games.push_back(game_of(nlohmann::json::parse(line)));
    }
    if (games.empty()) throw std::invalid_argument("usage: chains-bench FILE.jsonl...");
    measure("Any chain", games, [](const Game& game) {
        computer::Position position(game);
        computer::Budget budget(analysis::usual_nodes / 2, analysis::never);
        return analysis::ChainSearch(position, budget).find().value_or(analysis::Line()).size();
    });
    measure("The whole analysis, which also shortens it", games, [](const Game& game) {
        const auto win = analysis::analyse(game).win;
        return win && win->by == analysis::Means::fours ? win->line.size() : 0;
    });
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::bench::run_program("chains-bench", gomoku::bench::run, argc, argv);
}
