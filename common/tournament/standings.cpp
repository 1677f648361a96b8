#include "common/tournament/standings.hpp"

#include <algorithm>
#include <span>
#include <tuple>

#include "common/tournament/bracket.hpp"
#include "common/tournament/sheet.hpp"
#include "common/tournament/tiebreaks.hpp"

namespace gomoku::tournament {
namespace {

/// Entrants in order, in runs that nothing has separated yet.
class Ranking {
public:
    using Key = std::vector<double>;

    explicit Ranking(std::vector<int> order)
        : order_(std::move(order)), seeds_(order_.size() + 1), keys_(order_.size() + 1) {
        for (int seed = 0; const int entrant : order_) seeds_[entrant] = seed++;
        if (!order_.empty()) runs_.emplace_back(order_);
    }

    const std::vector<std::span<int>>& runs() const { return runs_; }

    /// Emptied, to be filled for the next `separate`.
    Key& new_key(int entrant) {
        keys_[entrant].clear();
        return keys_[entrant];
    }

    double first_of_key(int entrant) const { return keys_[entrant].front(); }

    /// Splits each run by the keys, highest first. Equals keep the order in which they came.
    void separate() {
        const auto precedes = [this](int a, int b) {
            return std::tie(keys_[b], seeds_[a]) < std::tie(keys_[a], seeds_[b]);
        };
        std::vector<std::span<int>> finer;
        for (std::span<int> run : runs_) {
            std::ranges::sort(run, precedes);
            while (!run.empty()) {
                const auto differs = [&](int entrant) { return keys_[entrant] != keys_[run.front()]; };
                finer.emplace_back(run.begin(), std::ranges::find_if(run, differs));
                run = run.subspan(finer.back().size());
            }
        }
        runs_ = std::move(finer);
    }

private:
    std::vector<int> order_;
    std::vector<int> seeds_;
    std::vector<Key> keys_;
    std::vector<std::span<int>> runs_;
};

int arena_points(const Sheet& sheet) {
    int points = 0;
    int streak = 0;
    for (const Entry& entry : sheet) {
        if (entry.mark == Mark::pending) continue;
        points += entry.score() * (streak >= 2 ? 2 : 1);
        streak = entry.score() == win_score ? streak + 1 : 0;
    }
    return points;
}

/// A round that is paired stands, so being in it counts for more than the result of the one before.
void key_by_progress(const Table& table, const std::vector<Sheet>& sheets, Ranking& ranking) {
    const auto set = [&](int entrant, std::size_t rounds, bool is_in) {
        ranking.new_key(entrant) = {static_cast<double>(rounds), is_in ? 1.0 : 0.0};
    };
    for (int entrant = 1; entrant < std::ssize(sheets); ++entrant) {
        std::size_t reached = 0;
        for (std::size_t round = 0; round < sheets[entrant].size(); ++round) {
            const Entry& entry = sheets[entrant][round];
            if (entry.opponent != 0) reached = round;
            if (entry.opponent == 0 && entry.score() > 0) reached = round + 1;
        }
        set(entrant, reached, false);
    }
    if (table.rounds.empty()) return;
    for (const Tie& tie : ties_of(table.rounds.back())) {
        if (tie.winner != 0) set(tie.winner, table.rounds.size(), true);
        if (tie.is_decided) continue;
        for (const int entrant : {tie.opener, tie.other}) set(entrant, table.rounds.size() - 1, true);
    }
    for (const Bye& bye : table.rounds.back().byes) {
        if (bye.kind != ByeKind::zero) set(bye.entrant, table.rounds.size(), true);
    }
}

void key_by_points(const Table& table, const std::vector<Sheet>& sheets, Ranking& ranking) {
    for (int entrant = 1; entrant < std::ssize(sheets); ++entrant) {
        const Sheet& sheet = sheets[entrant];
        ranking.new_key(entrant).push_back(table.system == System::arena ? arena_points(sheet) : score_of(sheet) / 2.0);
    }
}

void key_by_tiebreak(Tiebreak tiebreak, const Tiebreaks& tiebreaks, std::size_t most_cuts, Ranking& ranking) {
    for (const std::span<const int> run : ranking.runs()) {
        const auto mutual = tiebreak == Tiebreak::mutual ? tiebreaks.mutual(run) : std::vector<double>();
        for (std::size_t index = 0; index < run.size(); ++index) {
            const int entrant = run[index];
            Ranking::Key& key = ranking.new_key(entrant);
            switch (tiebreak) {
                case Tiebreak::buchholz: key.push_back(tiebreaks.buchholz(entrant)); break;
                case Tiebreak::buchholz_cut1: tiebreaks.append_cuts(entrant, 1, key); break;
                case Tiebreak::buchholz_median: key.push_back(tiebreaks.median(entrant)); break;
                case Tiebreak::buchholz_cuts: tiebreaks.append_cuts(entrant, most_cuts, key); break;
                case Tiebreak::sonneborn_berger: key.push_back(tiebreaks.sonneborn_berger(entrant)); break;
                case Tiebreak::wins: key.push_back(tiebreaks.wins(entrant)); break;
                case Tiebreak::progressive: key.push_back(tiebreaks.progressive(entrant)); break;
                case Tiebreak::mutual: key.push_back(mutual[index]); break;
            }
        }
    }
}

}  // namespace

std::vector<Standing> standings(const Table& table) {
    const std::vector<Sheet> sheets = sheets_of(table);
    Ranking ranking(seeding(table));
    if (table.system == System::knockout) {
        key_by_progress(table, sheets, ranking);
    } else {
        key_by_points(table, sheets, ranking);
    }
    ranking.separate();

    std::vector<Standing> rows(table.entrants.size());
    for (int entrant = 1; entrant <= std::ssize(rows); ++entrant) {
        Standing& row = rows[entrant - 1];
        row.entrant = entrant;
        row.points = ranking.first_of_key(entrant);
        row.tiebreaks.reserve(table.tiebreaks.size());
    }

    const Tiebreaks tiebreaks(table.system, sheets);
    std::size_t most_cuts = 1;
    for (const Sheet& sheet : sheets) most_cuts = std::max(most_cuts, sheet.size());
    for (const Tiebreak tiebreak : table.tiebreaks) {
        key_by_tiebreak(tiebreak, tiebreaks, most_cuts, ranking);
        ranking.separate();
        for (Standing& row : rows) row.tiebreaks.push_back(ranking.first_of_key(row.entrant));
    }

    std::vector<Standing> ranked;
    ranked.reserve(rows.size());
    for (const std::span<const int> run : ranking.runs()) {
        const int rank = static_cast<int>(ranked.size()) + 1;
        for (const int entrant : run) ranked.emplace_back(std::move(rows[entrant - 1])).rank = rank;
    }
    return ranked;
}

}  // namespace gomoku::tournament
