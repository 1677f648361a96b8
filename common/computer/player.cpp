#include "common/computer/player.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <tuple>

#include "common/computer/computer.hpp"
#include "common/computer/deep/deep_thought.hpp"
#include "common/computer/search.hpp"

namespace gomoku::computer {

Deed take_turn(const Game& game, int level, std::uint64_t seed, const std::function<bool()>& must_stop) {
    assert(!game.result());
    return Player(game, skill_of(level), seed, must_stop).take_turn();
}

Player::Player(const Game& game, const Skill& skill, std::uint64_t seed, const std::function<bool()>& must_stop)
    : game_(game),
      skill_(skill),
      random_(Random(seed).next() + game.moves().size()),  // One seed may serve a whole game.
      budget_(skill.nodes, must_stop),
      position_(game) {
    if (skill.searches_deeply) {
        thought_ = std::make_unique<DeepThought>(position_, budget_);
    } else {
        thought_ = std::make_unique<Search>(position_, budget_, skill);
    }
}

Deed Player::take_turn() {
    const Task task = game_.task();
    switch (task.action) {
        case TurnAction::choose: return action::Choose{better_colour()};
        case TurnAction::declare: return action::Declare{fair_number_of_fifths(task.most_fifths)};
        case TurnAction::propose: return action::Propose{best_fifths(task)};
        case TurnAction::move: break;
    }
    const std::vector<Cell> legal = legal_cells(task);
    if (legal.empty()) return action::Pass{};
    if (task.step == StepName::pick) return action::Move{Position::point_of(worst_fifth(legal))};
    return action::Move{Position::point_of(colours_may_change() ? most_balanced(legal) : strongest(legal))};
}

std::vector<Cell> Player::legal_cells(const Task& task) const {
    std::vector<Cell> cells;
    for (const Point point : task.only ? *task.only : game_.board().empty_points()) {
        const Cell cell = Position::cell_of(point);
        if (!position_.is_foul(cell, game_.to_move())) cells.push_back(cell);
    }
    return cells;
}

/// Where an opening limits the points, there are too few stones for a threat, so a win or a defence is always legal.
Cell Player::strongest(std::vector<Cell> legal) {
    const int most_candidates = thought_->breadth();
    if (position_.stones() == 0) return shortlist(legal, 1).front().cell;
    if (game_.opening().step() == nullptr && !skill_.searches_deeply) {
        prefer(legal, [&](Cell cell) { return position_.is_near_a_stone(cell); });
    }

    const Situation situation = situation_of(position_);
    if (situation.kind == Situation::Kind::has_five) return situation.at;
    if (random_.below(100) < skill_.lapses) return shortlist(legal, most_candidates, false).front().cell;
    if (situation.is_won()) return situation.at;

    const std::vector<Cell> forced =
        situation.kind == Situation::Kind::quiet ? std::vector<Cell>() : sound_defences(situation);
    return thought_->best_move(shortlist(forced.empty() ? legal : forced, most_candidates));
}

/// Those after which the threat is gone or must wait; if there are none, those that at least try.
std::vector<Cell> Player::sound_defences(Situation situation) {
    std::vector<Cell> cells = defences(position_, situation);
    prefer(cells, [&](Cell cell) {
        const Trial trial(position_, cell);
        const Situation next = situation_of(position_);
        return situation.kind == Situation::Kind::faces_five ? next.kind != Situation::Kind::has_five : !next.is_won();
    });
    return cells;
}

/// The most appealing cells, in an order that the level's whim has disturbed. Of equals it prefers the central ones.
std::vector<Candidate> Player::shortlist(const std::vector<Cell>& cells, int count, bool sees_opponent) {
    struct Rated {
        int appeal = 0;
        int centrality = 0;
        Candidate candidate;
    };
    std::vector<Rated> rated;
    for (const Cell cell : cells) {
        const Point point = Position::point_of(cell);
        const int middle = game_.board().size() / 2;
        const int own_appeal = 4 * position_.prospect(cell, game_.to_move()).worth;
        rated.push_back({sees_opponent ? appeal_of(position_, cell) : own_appeal,
                         -std::abs(point.x - middle) - std::abs(point.y - middle),
                         {cell, random_.below(skill_.whim + 1)}});
    }
    const auto sort_by = [&](auto score) {
        std::ranges::sort(rated, std::greater(),
                          [&](const Rated& one) { return std::tuple(score(one), one.centrality, one.candidate.cell); });
    };
    sort_by([](const Rated& one) { return one.appeal; });
    rated.resize(std::min<std::size_t>(count, rated.size()));
    sort_by([](const Rated& one) { return one.appeal + one.candidate.bonus; });

    std::vector<Candidate> candidates(rated.size());
    std::ranges::transform(rated, candidates.begin(), &Rated::candidate);
    return candidates;
}

}  // namespace gomoku::computer
