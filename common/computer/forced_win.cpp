#include "common/computer/forced_win.hpp"

#include <algorithm>

namespace gomoku::computer {

std::optional<ForcedWin> ForcedWinSearch::find(int nodes) {
    give_up_at_ = budget_.spent() + nodes;
    for (int depth = 1; depth <= most_threats && !must_give_up(); ++depth) {
        lines_cut_short_ = 0;
        if (const auto first = attack(depth, std::nullopt)) return ForcedWin{*first, depth};
        if (lines_cut_short_ == 0) break;
    }
    return std::nullopt;
}

/// A move that wins with at most `depth` more threats. `previous` is the attacker's last one.
std::optional<Cell> ForcedWinSearch::attack(int depth, std::optional<Cell> previous) {
    const Situation situation = situation_of(position_);
    if (situation.is_won()) return situation.at;
    if (situation.kind == Situation::Kind::faces_five) {
        for (const Cell block : defences(position_, situation)) {
            if (wins_with(block, depth, previous)) return block;
        }
        return std::nullopt;
    }

    const int fruitless_depth = fruitless_depths_.find(position_.hash()).value_or(0);
    if (depth <= fruitless_depth) {
        if (fruitless_depth < most_threats) ++lines_cut_short_;
        return std::nullopt;
    }
    const int cut_short_before = lines_cut_short_;
    const auto win = try_threats(depth, previous);
    if (!win && !must_give_up()) {
        fruitless_depths_.keep(position_.hash(), lines_cut_short_ == cut_short_before ? most_threats : depth);
    }
    return win;
}

std::optional<Cell> ForcedWinSearch::try_threats(int depth, std::optional<Cell> previous) {
    for (const Cell move : threats(position_, least_)) {
        const bool follows = !previous || Position::are_in_line(move, *previous) ||
                             position_.prospect(move, position_.to_move()).threat >= Threat::four_and_three;
        if (follows && wins_with(move, depth - 1, move)) return move;
    }
    return std::nullopt;
}

bool ForcedWinSearch::wins_with(Cell move, int depth, std::optional<Cell> previous) {
    if (must_give_up() || !budget_.spend()) return false;
    const Trial threat(position_, move);
    const Situation situation = situation_of(position_);
    const bool is_forcing = situation.kind == Situation::Kind::faces_five ||
                            (situation.kind == Situation::Kind::faces_unstoppable && least_ < Threat::four);
    return is_forcing && std::ranges::all_of(defences(position_, situation), [&](Cell defence) {
               if (!budget_.spend()) return false;
               const Trial reply(position_, defence);
               return attack(depth, previous).has_value();
           });
}

}  // namespace gomoku::computer
