#include "tests/training/lesson.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "common/computer/deep/deep_search.hpp"
#include "common/computer/random.hpp"
#include "common/names.hpp"

namespace gomoku::training {
namespace {

using computer::Cell;
using computer::Choice;
using computer::Position;
using computer::Random;

constexpr int longest_game = 110;
constexpr int greatest_opening_lead = 250;
constexpr int percent_of_whims = 8;

bool never() {
    return false;
}

/// Two to seven stones, close together, anywhere but at the very edge.
Game draw_opening(Rule rule, Random& random) {
    Game game({.rule = rule});
    const int stones = 2 + random.below(6);
    const int width = 4 + random.below(5);
    const auto corner = [&] { return 1 + (random.below(14 - width) + random.below(14 - width) + 1) / 2; };
    const Point origin{corner(), corner()};
    while (std::ssize(game.moves()) < stones) {
        const action::Move move{{origin.x + random.below(width), origin.y + random.below(width)}};
        if (!game.check(move)) game.play(move);
    }
    return game;
}

/// One of the more promising moves, so that the lessons have the kind of position that a search comes upon.
Cell draw_whim(const computer::DeepSearch& search, std::vector<Cell> moves, Random& random) {
    std::ranges::sort(moves, std::greater(), [&](Cell cell) { return std::pair(search.promise(cell), cell); });
    return moves[random.below(std::min<std::int64_t>(8, std::ssize(moves)))];
}

/// Empty if the opening is too uneven.
std::vector<Turn> play_from(const Game& opening, int nodes, Random& random) {
    std::vector<Turn> turns;
    for (const Move& move : opening.moves()) turns.push_back({*move});
    Position position(opening);
    computer::Notebook notebook(16 * nodes);
    computer::DeepSearch search(position, notebook);
    while (position.stones() < longest_game && !computer::situation_of(position).is_won()) {
        const std::vector<Cell> moves = computer::plausible_moves(position);
        const bool is_forced = computer::situation_of(position).kind == computer::Situation::Kind::faces_five;
        computer::Budget budget(is_forced ? nodes / 4 : nodes, never);
        const Choice best = search.rank(moves, 1, budget).front();
        if (position.trials() == 0 && std::abs(best.score) > greatest_opening_lead) return {};
        const bool has_a_whim = random.below(100) < percent_of_whims && !computer::score::is_win(best.score);
        const Cell played = has_a_whim ? draw_whim(search, moves, random) : best.cell;
        turns.push_back({Position::point_of(played), Position::point_of(best.cell), best.score});
        position.play(played);
    }
    return turns;
}

Turn read_turn(std::string word) {
    std::ranges::replace(word, ',', ' ');
    std::istringstream fields(word);
    std::string played;
    std::string best;
    int score = 0;
    fields >> played >> best >> score;
    const auto point = parse_point(played);
    if (!point) throw std::invalid_argument('"' + played + "\" is no point");
    return {*point, parse_point(best), score};
}

}  // namespace

std::ostream& operator<<(std::ostream& stream, const Lesson& lesson) {
    stream << name_of(lesson.rule);
    for (const Turn& turn : lesson.turns) {
        stream << ' ' << to_string(turn.played);
        if (turn.best) stream << ',' << to_string(*turn.best) << ',' << turn.score;
    }
    return stream;
}

std::vector<Lesson> read_lessons(std::istream& stream) {
    std::vector<Lesson> lessons;
    for (std::string line; std::getline(stream, line);) {
        std::istringstream words(line);
        std::string word;
        words >> word;
        const auto rule = from_name<Rule>(word);
        if (!rule) throw std::invalid_argument('"' + word + "\" is no rule");
        lessons.push_back({*rule});
        while (words >> word) lessons.back().turns.push_back(read_turn(word));
    }
    return lessons;
}

Lesson play_lesson(Rule rule, int nodes, std::uint64_t seed) {
    Random random(Random(seed).next());
    Lesson lesson{rule};
    while (lesson.turns.empty()) lesson.turns = play_from(draw_opening(rule, random), nodes, random);
    return lesson;
}

}  // namespace gomoku::training
