#include <bit>

#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;
using testing::ElementsAre;
using testing::IsEmpty;

void start_deciders(Table& table) {
    for (const Board& board : deciders_due(table)) table.rounds.back().boards.push_back(board);
}

TEST(Knockout, KeepsTheBestSeedsApart) {
    Table table = table_of(System::knockout, 8);
    EXPECT_EQ(total_rounds(table), 3);
    for (const char* const pairs : {"1-8 4-5 2-7 3-6", "4-1 3-2", "1-2"}) {
        let_lower_numbers_win(start_round(table));
        EXPECT_EQ(pairs_text(table.rounds.back().boards), pairs);
    }
    EXPECT_EQ(status(table), Status::finished);
    EXPECT_THAT(ranks_of(table), ElementsAre(1, 2, 3, 3, 5, 5, 5, 5));
    EXPECT_THAT(points_of(table), ElementsAre(3, 2, 1, 1, 0, 0, 0, 0));
}

TEST(Knockout, GivesTheByesToTheBestSeeds) {
    Table table = table_of(System::knockout, 6);
    Round& first = start_round(table);
    EXPECT_EQ(first, (Round{{{4, 5}, {3, 6}}, {{1, ByeKind::pairing}, {2, ByeKind::pairing}}}));
    first.boards[0].result = other_wins;
    first.boards[1].result = opener_wins;
    EXPECT_EQ(pairs_text(start_round(table).boards), "5-1 2-3");
}

TEST(Knockout, RanksThoseStillInAboveThoseWhoAreOut) {
    Table table = table_of(System::knockout, 4);
    start_round(table).boards[0].result = other_wins;
    EXPECT_THAT(ranks_of(table), ElementsAre(4, 2, 2, 1));
}

TEST(Knockout, PlaysDecidersInTurnUntilOneIsWon) {
    Table table = table_of(System::knockout, 2);
    Round& round = start_round(table);
    for (const Board& decider : {Board{2, 1, {}, true}, Board{1, 2, {}, true}}) {
        EXPECT_THAT(deciders_due(table), IsEmpty());
        round.boards.back().result = draw;
        EXPECT_FALSE(is_complete(table));
        EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::result_missing);
        EXPECT_THAT(deciders_due(table), ElementsAre(decider));
        start_deciders(table);
    }
    round.boards.back().result = other_wins;
    EXPECT_EQ(status(table), Status::finished);
    EXPECT_THAT(ranks_of(table), ElementsAre(2, 1));
}

TEST(Knockout, ForfeitsTheDeciderOfSomebodyWhoHasLeft) {
    Table table = table_of(System::knockout, 2);
    start_round(table).boards[0].result = draw;
    table.entrants[0].withdrawn = true;
    EXPECT_THAT(deciders_due(table), ElementsAre(Board{2, 1, opener_by_forfeit, true}));
}

TEST(Knockout, IgnoresADeciderOnceTheDrawIsCorrected) {
    Table table = table_of(System::knockout, 2);
    Round& round = start_round(table);
    round.boards[0].result = draw;
    start_deciders(table);
    EXPECT_THAT(needless_deciders(round), IsEmpty());
    round.boards[0].result = opener_wins;
    EXPECT_THAT(needless_deciders(round), ElementsAre(2));
    EXPECT_EQ(status(table), Status::finished);
    round.boards[1].result = opener_wins;
    EXPECT_THAT(ranks_of(table), ElementsAre(1, 2));
}

TEST(Knockout, LetsAPairedRoundStandWhenAnEarlierResultIsCorrected) {
    for (const Outcome corrected : {other_wins, draw, both_forfeit}) {
        Table table = table_of(System::knockout, 8);
        let_lower_numbers_win(start_round(table));
        let_lower_numbers_win(start_round(table));
        const std::vector<double> ranks = ranks_of(table);
        table.rounds[0].boards[0].result = corrected;
        EXPECT_EQ(ranks_of(table), ranks);
        EXPECT_THAT(deciders_due(table), IsEmpty());
        EXPECT_EQ(pairs_text(start_round(table).boards), "1-2");
    }
}

TEST(Knockout, GivesAByeWhereBothForfeited) {
    Table table = table_of(System::knockout, 8);
    start_round(table).boards[1].result = both_forfeit;
    let_lower_numbers_win(table.rounds.back());
    EXPECT_EQ(start_round(table), (Round{{{3, 2}}, {{1, ByeKind::pairing}}}));
}

TEST(Knockout, SkipsARoundThatWouldHaveOnlyByes) {
    Table table = table_of(System::knockout, 8);
    Round& first = start_round(table);
    first.boards[1].result = first.boards[2].result = both_forfeit;
    let_lower_numbers_win(first);
    EXPECT_EQ(total_rounds(table), 2);
    EXPECT_EQ(start_round(table), (Round{{{3, 1}}}));
}

TEST(Knockout, FollowsTheArbitersOwnDraw) {
    Table table = table_of(System::knockout, 8);
    const auto drawn = arrange_round(table, {{1, 3}, {4, 2}, {5, 7}, {8, 6}}, {});
    let_lower_numbers_win(table.rounds.emplace_back(std::get<Round>(drawn)));
    EXPECT_EQ(pairs_text(start_round(table).boards), "2-1 6-5");
}

TEST(Knockout, AlwaysEndsInTimeAndBringsNobodyBack) {
    for (unsigned count = 2; count <= 40; ++count) {
        SCOPED_TRACE(count);
        computer::Random random(count);
        Table table = table_of(System::knockout, static_cast<int>(count));
        while (status(table) != Status::finished) {
            const std::vector<double> points = points_of(table);
            for (const Board& board : start_round(table).boards) {
                EXPECT_EQ(points[board.opener - 1], table.rounds.size() - 1);
                EXPECT_EQ(points[board.other - 1], table.rounds.size() - 1);
            }
            while (!is_complete(table)) {
                play_at_random(table.rounds.back(), random);
                start_deciders(table);
            }
        }
        EXPECT_LE(table.rounds.size(), std::bit_width(count - 1));
        EXPECT_LE(std::ranges::count(points_of(table), table.rounds.size()), 1);
    }
}

}  // namespace
}  // namespace gomoku::tournament
