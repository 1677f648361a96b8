#include "common/tournament/tiebreaks.hpp"

#include <algorithm>

namespace gomoku::tournament {
namespace {

/// What an entrant of a Swiss is worth to opponents: each round without one after leaving counts as a draw.
int adjusted_score(const Sheet& sheet) {
    int score = score_of(sheet);
    for (auto entry = sheet.rbegin(); entry != sheet.rend() && entry->is_skipped(); ++entry) {
        if (entry->opponent == 0) score += draw_score - entry->score();
    }
    return score;
}

}  // namespace

Tiebreaks::Tiebreaks(System system, const std::vector<Sheet>& sheets)
    : sheets_(&sheets), is_swiss_(system == System::swiss), shares_(sheets.size()) {
    std::vector<int> worths(sheets.size());
    std::ranges::transform(sheets, worths.begin(), is_swiss_ ? adjusted_score : score_of);

    for (std::size_t entrant = 1; entrant < sheets.size(); ++entrant) {
        const Sheet& sheet = sheets[entrant];
        const int own_score = score_of(sheet);
        const int all_drawn = static_cast<int>(sheet.size()) * draw_score;
        std::vector<Share>& shares = shares_[entrant];
        shares.reserve(sheet.size());
        for (const Entry& entry : sheet) {
            if (entry.mark == Mark::pending || (!is_swiss_ && entry.opponent == 0)) continue;
            int worth = entry.opponent == 0 ? all_drawn : worths[entry.opponent];
            if (is_swiss_ && entry.is_unplayed()) worth = std::min(worth, own_score);
            shares.push_back({worth, entry.score(), is_swiss_ && entry.is_skipped()});
        }
        std::ranges::sort(shares, {}, [](const Share& share) { return std::pair(!share.is_skipped, share.worth); });
    }
}

double Tiebreaks::buchholz(int entrant) const {
    int sum = 0;
    for (const Share& share : shares_[entrant]) sum += share.worth;
    return sum / 2.0;
}

double Tiebreaks::median(int entrant) const {
    int sum = 0;
    int highest = 0;
    for (std::size_t index = 1; index < shares_[entrant].size(); ++index) {
        sum += shares_[entrant][index].worth;
        highest = std::max(highest, shares_[entrant][index].worth);
    }
    return (sum - highest) / 2.0;
}

double Tiebreaks::sonneborn_berger(int entrant) const {
    int sum = 0;
    for (const Share& share : shares_[entrant]) sum += share.worth * share.score;
    return sum / 4.0;
}

double Tiebreaks::wins(int entrant) const {
    return static_cast<double>(std::ranges::count((*sheets_)[entrant], win_score, &Entry::score));
}

double Tiebreaks::progressive(int entrant) const {
    int running = 0;
    int sum = 0;
    for (const Entry& entry : (*sheets_)[entrant]) {
        running += entry.score();
        sum += running;
    }
    return sum / 2.0;
}

void Tiebreaks::append_cuts(int entrant, std::size_t count, std::vector<double>& cuts) const {
    double rest = buchholz(entrant);
    for (std::size_t index = 0; index < count; ++index) {
        if (index < shares_[entrant].size()) rest -= shares_[entrant][index].worth / 2.0;
        cuts.push_back(rest);
    }
}

std::vector<double> Tiebreaks::mutual(std::span<const int> tied) const {
    std::vector<double> points(tied.size());
    for (std::size_t index = 0; index < tied.size(); ++index) {
        for (const int opponent : tied) {
            bool has_met = opponent == tied[index];
            for (const Entry& entry : (*sheets_)[tied[index]]) {
                const bool counts = is_swiss_ ? entry.is_played() : entry.mark != Mark::pending;
                if (entry.opponent != opponent || !counts) continue;
                has_met = true;
                points[index] += entry.score() / 2.0;
            }
            if (!has_met) return std::vector<double>(tied.size());
        }
    }
    return points;
}

}  // namespace gomoku::tournament
