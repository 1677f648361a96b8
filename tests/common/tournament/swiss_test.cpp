#include <algorithm>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;
using testing::ElementsAre;

/// FIDE's basic rules, kept apart from the code that pairs.
class BasicRules {
public:
    explicit BasicRules(const Table& table) : is_last_(std::ssize(table.rounds) + 1 == table.planned_rounds) {
        turns_.resize(table.entrants.size() + 1);
        for (const Round& round : table.rounds) {
            for (const Board& board : round.boards) add(board);
            for (const Bye& bye : round.byes) {
                if (bye.kind == ByeKind::pairing || bye.kind == ByeKind::full) rested_.insert(bye.entrant);
            }
        }
    }

    bool allow_bye(int entrant) const { return !rested_.contains(entrant); }

    bool allow_game(int opener, int other) const {
        if (met_.contains(std::minmax(opener, other))) return false;
        return is_last_ || (is_even(turns_[opener] + 'y') && is_even(turns_[other] + 'n'));
    }

private:
    static bool is_even(const std::string& turns) {
        const auto balance = 2 * std::ranges::count(turns, 'y') - std::ssize(turns);
        return std::abs(balance) <= 2 && !turns.ends_with("yyy") && !turns.ends_with("nnn");
    }

    void add(const Board& board) {
        if (board.result == opener_by_forfeit) rested_.insert(board.opener);
        if (board.result == other_by_forfeit) rested_.insert(board.other);
        if (board.result != opener_wins && board.result != other_wins && board.result != draw) return;
        met_.insert(std::minmax(board.opener, board.other));
        turns_[board.opener] += 'y';
        turns_[board.other] += 'n';
    }

    bool is_last_;
    std::set<std::pair<int, int>> met_;
    std::set<int> rested_;
    std::vector<std::string> turns_;
};

void expect_legal(const Table& table, const Round& round) {
    const BasicRules rules(table);
    std::vector<int> placed;
    for (const Board& board : round.boards) {
        EXPECT_TRUE(rules.allow_game(board.opener, board.other)) << board.opener << '-' << board.other;
        placed.insert(placed.end(), {board.opener, board.other});
    }
    for (const Bye& bye : round.byes) {
        EXPECT_TRUE(bye.kind != ByeKind::pairing || rules.allow_bye(bye.entrant)) << bye.entrant;
        placed.push_back(bye.entrant);
    }
    EXPECT_LE(std::ranges::count(round.byes, ByeKind::pairing, &Bye::kind), 1);
    std::vector<int> everyone(table.entrants.size());
    std::iota(everyone.begin(), everyone.end(), 1);
    std::ranges::sort(placed);
    EXPECT_EQ(placed, everyone);
}

/// The least sum of score differences of any legal pairing, by trying them all. Precondition: `left` is even in size.
std::optional<double> least_gap(const BasicRules& rules, const std::vector<double>& points,
                                const std::vector<int>& left) {
    if (left.empty()) return 0;
    std::optional<double> least;
    const int first = left.front();
    for (const int second : left) {
        if (second == first || (!rules.allow_game(first, second) && !rules.allow_game(second, first))) continue;
        std::vector<int> rest = left;
        std::erase_if(rest, [&](int entrant) { return entrant == first || entrant == second; });
        const auto gap = least_gap(rules, points, rest);
        if (!gap) continue;
        const double sum = *gap + std::abs(points[first - 1] - points[second - 1]);
        least = std::min(sum, least.value_or(sum));
    }
    return least;
}

TEST(Swiss, BeginsWithTheUpperHalfAgainstTheLower) {
    Table table = table_of(System::swiss, 9, 5);
    const Round& round = start_round(table);
    EXPECT_EQ(pairs_text(round.boards), "1-5 6-2 3-7 8-4");
    EXPECT_THAT(round.byes, ElementsAre(Bye{9, ByeKind::pairing}));
}

TEST(Swiss, SeedsByRatingAndThenByNumber) {
    Table table = table_of(System::swiss, 0, 3);
    table.entrants = {{"A"}, {"B", 1500}, {"C", 1900}, {"D", 1500}};
    EXPECT_EQ(pairs_text(start_round(table).boards), "3-4 1-2");
}

TEST(Swiss, LetsLikeScoresMeetAndAlternatesWhoOpens) {
    Table table = table_of(System::swiss, 8, 3);
    let_lower_numbers_win(start_round(table));
    EXPECT_EQ(pairs_text(start_round(table).boards), "4-1 2-3 5-8 7-6");
}

TEST(Swiss, FloatsTheLowestOfAnOddGroupToTheHighestOfTheNext) {
    Table table = table_of(System::swiss, 6, 3);
    table.rounds = {{.byes = {{1, ByeKind::full}, {2, ByeKind::full}, {3, ByeKind::full}}}};
    EXPECT_EQ(pairs_text(start_round(table).boards), "1-2 4-3 5-6");
}

TEST(Swiss, LeavesOutWhoeverHasWithdrawnOrAskedTo) {
    Table table = table_of(System::swiss, 5, 3);
    table.entrants[0].withdrawn = true;
    const Round& round = start_round(table, {{1, ByeKind::half}, {3, ByeKind::half}});
    EXPECT_EQ(pairs_text(round.boards), "2-4");
    EXPECT_THAT(round.byes, ElementsAre(Bye{1, ByeKind::zero}, Bye{3, ByeKind::half}, Bye{5, ByeKind::pairing}));
}

TEST(Swiss, SaysSoWhenNoLegalPairingIsLeft) {
    Table table = table_of(System::swiss, 2, 3);
    let_lower_numbers_win(start_round(table));
    EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::no_legal_pairing);
    table.rounds[0].boards[0].result = opener_by_forfeit;
    EXPECT_EQ(start_round(table).boards.size(), 1);
}

TEST(Swiss, LetsSomebodyOpenThriceRunningOnlyInTheLastRound) {
    Table table = table_of(System::swiss, 4, 4);
    table.rounds = {{{{1, 3, other_wins}, {2, 4, other_wins}}}, {{{1, 4, other_wins}, {2, 3, other_wins}}}};
    EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::no_legal_pairing);
    table.planned_rounds = 3;
    EXPECT_EQ(pairs_text(start_round(table).boards), "3-4 2-1");
}

TEST(Swiss, KeepsTheBasicRulesWhilePeopleComeAndGo) {
    for (int seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        computer::Random random(seed);
        Table table = table_of(System::swiss, 18 + random.below(20), 7);
        while (status(table) != Status::finished) {
            if (random.below(3) == 0) table.entrants.push_back({"Late"});
            Entrant& restless = table.entrants[random.below(std::ssize(table.entrants))];
            restless.withdrawn = !restless.withdrawn && random.below(2) == 0;
            const Bye requested{1 + random.below(std::ssize(table.entrants)), ByeKind::half};
            const auto round = std::get<Round>(pair_next_round(table, {requested}));
            expect_legal(table, round);
            play_at_random(table.rounds.emplace_back(round), random);
        }
    }
}

TEST(Swiss, PairsAsCloselyAsAnyLegalPairingAndRefusesOnlyIfThereIsNone) {
    for (int seed = 0; seed < 45; ++seed) {
        SCOPED_TRACE(seed);
        computer::Random random(seed);
        Table table = table_of(System::swiss, 4 + 2 * (seed % 3), most_rounds);
        while (const auto least = least_gap(BasicRules(table), points_of(table), seeding(table))) {
            const std::vector<double> points = points_of(table);
            double gap = 0;
            for (const Board& board : start_round(table).boards)
                gap += std::abs(points[board.opener - 1] - points[board.other - 1]);
            EXPECT_EQ(gap, *least);
            play_at_random(table.rounds.back(), random);
        }
        EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::no_legal_pairing);
    }
}

}  // namespace
}  // namespace gomoku::tournament
