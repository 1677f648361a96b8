#include "tests/training/examples.hpp"

#include "common/computer/deep/deep_search.hpp"
#include "common/computer/forced_win.hpp"

namespace gomoku::training {
namespace {

using computer::Position;

/// How much of a position's chance is taken from what came of it, rather than from its own search.
constexpr double hindsight = 0.7;

/// For the side to move at each turn.
std::vector<double> chances_of(const Lesson& lesson) {
    std::vector<double> chances(lesson.turns.size());
    for (std::size_t index = chances.size(); index-- > 0;) {
        const Turn& turn = lesson.turns[index];
        chances[index] = computer::score::to_chance(turn.score);
        const bool is_open = std::abs(turn.score) <= computer::score::greatest_guess;
        if (is_open && turn.best == turn.played && index + 1 < chances.size())
            chances[index] += hindsight * (1 - chances[index + 1] - chances[index]);
    }
    return chances;
}

std::vector<Example::PairCount> count_pairs(const Position& position, Color color) {
    std::array<std::uint16_t, computer::pair_count> counts{};
    for (const computer::Cell cell : position.cells()) {
        const computer::Pattern pattern = position.pattern(cell, color);
        if (pattern < computer::first_pattern_of_note) continue;
        for (const int pair : computer::pairs_of(computer::all_patterns()[pattern])) ++counts[pair];
    }
    std::vector<Example::PairCount> found;
    for (std::uint16_t pair = 0; pair < computer::pair_count; ++pair) {
        if (counts[pair] > 0) found.push_back({pair, counts[pair]});
    }
    return found;
}

std::vector<Example::Candidate> list_candidates(const Position& position, computer::Cell best) {
    const Color own = position.to_move();
    std::vector<Example::Candidate> candidates;
    for (const computer::Cell cell : computer::plausible_moves(position)) {
        const auto bearing = [&](int age) {
            return static_cast<std::uint8_t>(computer::bearing_of(cell, position.recent(age)));
        };
        candidates.push_back(
            {position.pattern(cell, own), position.pattern(cell, other(own)), {bearing(0), bearing(1)}});
        if (cell == best) std::swap(candidates.front(), candidates.back());
    }
    return candidates;
}

}  // namespace

void add_examples(const Lesson& lesson, std::vector<Example>& examples) {
    const std::vector<double> chances = chances_of(lesson);
    Position position(Game({.rule = lesson.rule}));
    for (std::size_t index = 0; index < chances.size();
         position.play(Position::cell_of(lesson.turns[index++].played))) {
        const Turn& turn = lesson.turns[index];
        if (!turn.best || computer::situation_of(position).kind == computer::Situation::Kind::faces_five) continue;
        constexpr int nodes_for_fours = 200;
        computer::Budget budget(nodes_for_fours, [] { return false; });
        if (computer::score::is_win(turn.score) &&
            computer::ForcedWinSearch(position, budget, computer::Threat::four).find(nodes_for_fours))
            continue;

        const Color own = position.to_move();
        Example example{.mover = static_cast<int>(computer::part_of(lesson.rule, own)),
                        .waiter = static_cast<int>(computer::part_of(lesson.rule, other(own))),
                        .of_mover = count_pairs(position, own),
                        .of_waiter = count_pairs(position, other(own)),
                        .chance = static_cast<float>(chances[index])};
        if (!computer::score::is_loss(turn.score))
            example.candidates = list_candidates(position, Position::cell_of(*turn.best));
        examples.push_back(std::move(example));
    }
}

}  // namespace gomoku::training
