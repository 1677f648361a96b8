// Plays the computer's levels against each other or a Gomocup engine, and prints a row of a table for each pairing.
// Usage: self-play RULE OPENINGS SEED PAIRING…    such as: self-play freestyle 50 1 2:1 5:greedy 6@100:./engine@100
// A player is a level, greedy, or an engine's path; after an @ come its milliseconds for each move, which an engine
// needs. Each opening is played twice, with the colours exchanged. Without times, the same arguments give the same
// games.

#include <algorithm>
#include <iomanip>
#include <iostream>
#include <numeric>
#include <span>
#include <stdexcept>
#include <thread>

#include "client/bot/engine/engine_adviser.hpp"
#include "common/computer/computer.hpp"
#include "common/computer/search.hpp"
#include "common/names.hpp"
#include "common/numbers.hpp"
#include "tests/bench/program.hpp"
#include "tests/bench/self_play_greedy.hpp"

namespace gomoku::bench {
namespace {

using analysis::never;
using computer::Random;

int positive_number(const std::string& text) {
    const int number = parse_number<int>(text).value_or(0);
    if (number < 1) throw std::invalid_argument('"' + text + "\" is not a positive number");
    return number;
}

struct Contestant {
    std::optional<int> level;
    std::unique_ptr<analysis::Adviser> engine;  ///< With neither, it is the greedy player.
    std::optional<Duration> time;
    std::vector<double> used_ms;
    int wins = 0;

    explicit Contestant(const std::string& text) {
        const std::string name = text.substr(0, text.find('@'));
        if (name != text) time = Duration(positive_number(text.substr(name.size() + 1)));
        if (name == "greedy") return;
        level = parse_number<int>(name);
        if (level >= computer::min_level && level <= computer::max_level) return;
        if (level || !time) throw std::invalid_argument('"' + text + "\" is no level, greedy, or engine with a time");
        engine = bot::make_engine_adviser({name}, [](const std::string& fault) { throw std::runtime_error(fault); });
    }

    Deed take_turn(const Game& game, Random& random) {
        // Rapfi drops a command that comes just after its own move.
        if (engine) std::this_thread::sleep_for(Duration(3));
        const Instant began = Instant::clock::now();
        Deed deed = think(game, random, [&] { return time && Instant::clock::now() >= began + *time; });
        used_ms.push_back(std::chrono::duration<double, std::milli>(Instant::clock::now() - began).count());
        return deed;
    }

    Deed think(const Game& game, Random& random, const std::function<bool()>& must_stop) const {
        if (level) return computer::take_turn(game, *level, random.next(), must_stop);
        return engine ? action::Move{engine->advise(game, *time, never).value()} : greedy_turn(game, random);
    }

    double mean_ms() const { return std::reduce(used_ms.begin(), used_ms.end()) / static_cast<double>(used_ms.size()); }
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
    std::cout << std::fixed << std::setprecision(1) << "| " << name_of(rule) << " | " << pairing << " | " << one.wins
              << '-' << draws << '-' << another.wins << " | " << (100.0 * one.wins + 50.0 * draws) / games << "% | "
              << one.mean_ms() << " | " << std::ranges::max(one.used_ms) << " | " << another.mean_ms() << " |\n"
              << std::flush;
}

void run(const std::vector<std::string>& arguments) {
    const auto rule = arguments.size() >= 4 ? from_name<Rule>(arguments[0]) : std::nullopt;
    if (!rule) throw std::invalid_argument("usage: self-play freestyle|standard|renju|caro OPENINGS SEED PAIRING...");
    const int openings = positive_number(arguments[1]);
    const Random random(positive_number(arguments[2]));
    std::cout << "| Rule | Pairing | Won-drawn-lost | Score | Mean ms | Longest ms | The other's mean "
                 "|\n|---|---|---|---|---|---|---|\n";
    for (const std::string& pairing : std::span(arguments).subspan(3)) {
        play_pairing(pairing, *rule, openings, random);
    }
}

}  // namespace
}  // namespace gomoku::bench

int main(int argc, char** argv) {
    return gomoku::bench::run_program("self-play", gomoku::bench::run, argc, argv);
}
