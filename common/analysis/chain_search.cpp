#include "common/analysis/chain_search.hpp"

namespace gomoku::analysis {

using computer::Situation;
using computer::Threat;
using computer::Trial;

std::optional<Line> ChainSearch::find() {
    const int half = (budget_.nodes() - budget_.spent()) / 2;
    auto line = budget_.within(half, [&] { return find_within(any_length, Scope::related_fours); });
    return line ? line : find_within(any_length, Scope::all_fours);
}

Line ChainSearch::shorten(Line line, int nodes) {
    // Cutting a long chain down gains most at first; the last step, which fails, costs most.
    for (const Scope scope : {Scope::related_fours, Scope::all_fours}) {
        line = budget_.within(nodes / 2, [&] {
            while (line.size() > 1) {
                auto shorter = find_within(static_cast<int>(line.size()) / 2 - 1, scope);
                if (!shorter || shorter->size() >= line.size()) break;
                line = std::move(*shorter);
            }
            return line;
        });
    }
    return line;
}

/// `fours` does not count a last move that wins by itself.
std::optional<Line> ChainSearch::find_within(int fours, Scope scope) {
    scope_ = scope;
    root_trials_ = position_.trials();
    Line reversed;
    if (!attack(fours, reversed)) return std::nullopt;
    return Line(reversed.rbegin(), reversed.rend());
}

bool ChainSearch::attack(int fours, Line& reversed) {
    const Situation situation = situation_of(position_);
    if (situation.is_won()) {
        reversed = {situation.at};
        return true;
    }
    if (fours < 0 || !position_.has_at_least(Threat::four, position_.to_move())) return false;
    const auto failure = failures_.find(position_.hash());
    if (failure && failure->fours >= fours && failure->scope >= scope_) return false;

    for (const Cell four : fours_to_try(situation)) {
        if (wins_with(four, fours, reversed)) return true;
    }
    if (!budget_.is_exhausted()) failures_.keep(position_.hash(), {fours, scope_});
    return false;
}

bool ChainSearch::wins_with(Cell four, int fours, Line& reversed) {
    if (!budget_.spend()) return false;
    const Trial threat(position_, four);
    const Situation situation = situation_of(position_);
    if (situation.kind != Situation::Kind::faces_five) return false;

    Line longest;
    if (!cannot_answer(position_)) {
        if (fours == 0) return false;
        for (const Cell block : defences(position_, situation)) {
            const Trial reply(position_, block);
            if (!attack(fours == any_length ? fours : fours - 1, reversed)) return false;
            reversed.push_back(block);
            if (reversed.size() > longest.size()) longest = reversed;
        }
    }
    longest.push_back(four);
    reversed = std::move(longest);
    return true;
}

/// Those that follow from the last come first.
std::vector<Cell> ChainSearch::fours_to_try(Situation situation) const {
    const auto threat_at = [&](Cell cell) { return position_.prospect(cell, position_.to_move()).threat; };
    if (situation.kind == Situation::Kind::faces_five) {
        std::vector<Cell> blocks = defences(position_, situation);
        std::erase_if(blocks, [&](Cell block) { return threat_at(block) < Threat::four; });
        return blocks;
    }
    std::vector<Cell> fours = threats(position_, Threat::four);
    if (position_.trials() == root_trials_) return fours;
    auto unrelated = fours.begin();
    for (auto four = fours.begin(); four != fours.end(); ++four) {
        if (Position::are_in_line(*four, position_.recent(1)) || threat_at(*four) >= Threat::four_and_three)
            std::rotate(unrelated++, four, four + 1);
    }
    if (scope_ == Scope::related_fours) fours.erase(unrelated, fours.end());
    return fours;
}

bool cannot_answer(Position& position) {
    const Situation situation = situation_of(position);
    if (situation.kind != Situation::Kind::faces_five) return false;
    const Color own = position.to_move();
    if (!traits_of(position.rule()).five_can_be_shut_in)
        return position.count(Threat::five, other(own)) > 1 || position.is_foul(situation.at, own);
    return std::ranges::all_of(defences(position, situation), [&](Cell block) {
        const Trial reply(position, block);
        return position.count(Threat::five, other(own)) > 0;
    });
}

}  // namespace gomoku::analysis
