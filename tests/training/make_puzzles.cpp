// Makes the puzzles that every server comes with, from games between the computer's levels.
// Usage: make-puzzles RULE COUNT_PER_BAND SEED > puzzles.txt

#include <array>
#include <iostream>
#include <set>

#include "common/analysis/mining.hpp"
#include "common/computer/computer.hpp"
#include "common/computer/random.hpp"
#include "common/numbers.hpp"

namespace gomoku::training {
namespace {

/// The highest rating of each.
constexpr std::array bands{800, 1100, 1400, 1700, 2000, 2800};

/// Between levels 2 and 4, whose games look like people's and leave wins lying about.
Game play_game(Rule rule, computer::Random& random) {
    const std::array levels{2 + random.below(3), 2 + random.below(3)};
    Game game({.rule = rule});
    while (game.moves().size() < 3) {
        const action::Move move{{5 + random.below(5), 5 + random.below(5)}};
        if (!game.check(move)) game.play(move);
    }
    while (!game.result() && game.moves().size() < 80)
        game.play(computer::take_turn(game, levels.at(game.moves().size() % 2), random.next(), [] { return false; }));
    return game;
}

void make_puzzles(Rule rule, int count_per_band, computer::Random random) {
    std::array<int, bands.size()> counts{};
    std::set<std::string> ids;
    // From the hardest band down: a game that has nothing for one may have for an easier one.
    for (std::size_t open = bands.size(); open > 0;) {
        const auto puzzle = analysis::mine_puzzle(play_game(rule, random), {}, bands.at(open - 1));
        if (!puzzle || !ids.insert(id_of(*puzzle)).second) continue;
        int& count = counts.at(std::ranges::lower_bound(bands, puzzle->rating) - bands.begin());
        if (count == count_per_band) continue;
        ++count;
        std::cout << to_text(*puzzle) << '\n' << std::flush;
        while (open > 0 && counts.at(open - 1) == count_per_band) --open;
    }
}

}  // namespace
}  // namespace gomoku::training

int main(int argc, char** argv) {
    using namespace gomoku;
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto rule = words.size() == 3 ? from_name<Rule>(words[0]) : std::nullopt;
    const int count = rule ? parse_number<int>(words[1]).value_or(0) : 0;
    const auto seed = rule ? parse_number<std::uint64_t>(words[2]) : std::nullopt;
    if (!rule || count < 1 || !seed) {
        std::cerr << "usage: make-puzzles freestyle|standard|renju|caro COUNT_PER_BAND SEED\n";
        return 1;
    }
    training::make_puzzles(*rule, count, computer::Random(*seed));
}
