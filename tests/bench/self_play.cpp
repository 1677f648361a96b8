// Plays the computer's levels against each other, and prints a row of a table for each pairing.
// Usage: self-play RULE OPENINGS SEED PAIRING…    such as: self-play freestyle 50 1 2:1 5:greedy
// Each opening is played twice, with the colours exchanged. The same arguments give the same games.

#include <algorithm>
#include <ctime>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <span>
#include <stdexcept>

#include "common/computer/computer.hpp"
#include "common/computer/search.hpp"
#include "common/names.hpp"
#include "common/numbers.hpp"
#include "tests/bench/self_play_greedy.hpp"

namespace gomoku::bench {
namespace {

using computer::Random;

bool never() {
    return false;
}

int positive_number(const std::string& text) {
    const int number = parse_number<int>(text).value_or(0);
    if (number < 1) throw std::invalid_argument('"' + text + "\" is not a positive number");
    return number;
}

struct Contestant {
    std::optional<int> level;  ///< Nothing for the greedy player.
    std::vector<double> cpu_ms;
    int wins = 0;

    explicit Contestant(const std::string& name) {
        if (name == "greedy") return;
        level = name.size() == 1 ? name.front() - '0' : 0;
        if (level < computer::min_level || level > computer::max_level) {
            throw std::invalid_argument("a player is a level from 1 to 5 or greedy, not \"" + name + '"');
        }
    }

    Deed take_turn(const Game& game, Random& random) {
        const std::clock_t start = std::clock();
        Deed deed = level ? computer::take_turn(game, *level, random.next(), never) : greedy_turn(game, random);
        cpu_ms.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
        return deed;
    }
};

bool is_balanced(const Game& game) {
    constexpr int greatest_lead = 25;
    const computer::Skill skill = computer::skill_of(5);
    computer::Position position(game);
    computer::Budget budget(skill.nodes, never);
    return std::abs(computer::Search(position, budget, skill).lead_of_black()) <= greatest_lead;
}

/// Three to six random stones in the central 7x7, drawn again until neither colour is far ahead.
Game draw_opening(Rule rule, Random& random) {
    const int stones = 3 + random.below(4);
    while (true) {
        Game game({.rule = rule});
        while (std::ssize(game.moves()) < stones) {
            const action::Move move{{4 + random.below(7), 4 + random.below(7)}};
            if (!game.check(move)) game.play(move);
        }
        if (is_balanced(game)) return game;
    }
}

void play_out(Game game, Contestant& black, Contestant& white, Random random) {
    while (!game.result()) {
        const Deed deed = (game.to_act() == Color::black ? black : white).take_turn(game, random);
        if (game.check(deed)) throw std::logic_error("a player broke the rules");
        game.play(deed);
    }
    if (const auto winner = game.result()->winner) ++(winner == Color::black ? black : white).wins;
}

void play_pairing(const std::string& pairing, Rule rule, int openings, Random random) {
    const std::size_t colon = pairing.find(':');
    if (colon == std::string::npos) throw std::invalid_argument("a pairing is like 5:4, not \"" + pairing + '"');
    Contestant one(pairing.substr(0, colon));
    Contestant another(pairing.substr(colon + 1));
    for (int round = 0; round < openings; ++round) {
        const Game opening = draw_opening(rule, random);
        play_out(opening, one, another, Random(random.next()));
        play_out(opening, another, one, Random(random.next()));
    }

    const int games = 2 * openings;
    const int draws = games - one.wins - another.wins;
    const double mean_ms = std::reduce(one.cpu_ms.begin(), one.cpu_ms.end()) / static_cast<double>(one.cpu_ms.size());
    std::cout << std::fixed << std::setprecision(1) << "| " << name_of(rule) << " | " << pairing << " | " << one.wins
              << '-' << draws << '-' << another.wins << " | " << (100.0 * one.wins + 50.0 * draws) / games << "% | "
              << mean_ms << " | " << std::ranges::max(one.cpu_ms) << " |\n"
              << std::flush;
}

void run(const std::vector<std::string>& arguments) {
    const auto rule = arguments.size() >= 4 ? from_name<Rule>(arguments[0]) : std::nullopt;
    if (!rule) throw std::invalid_argument("usage: self-play freestyle|standard|renju|caro OPENINGS SEED PAIRING...");
    const int openings = positive_number(arguments[1]);
    const Random random(positive_number(arguments[2]));
    std::cout << "| Rule | Pairing | Won-drawn-lost | Score | Mean ms | Longest ms |\n|---|---|---|---|---|---|\n";
    for (const std::string& pairing : std::span(arguments).subspan(3)) {
        play_pairing(pairing, *rule, openings, random);
    }
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    try {
        gomoku::bench::run({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "self-play: " << error.what() << '\n';
        return 1;
    }
}
