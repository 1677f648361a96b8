#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;
using testing::ElementsAre;
using testing::IsEmpty;

Table arena_after(int entrants, std::vector<Board> games) {
    Table table = table_of(System::arena, entrants);
    table.rounds.push_back({std::move(games)});
    return table;
}

TEST(Arena, DoublesPointsAfterTwoWinsInARow) {
    Table table = arena_after(2, {});
    std::vector<double> totals;
    for (const Outcome result : {opener_wins, opener_wins, opener_wins, draw, opener_wins, other_wins, draw}) {
        table.rounds[0].boards.push_back({1, 2, result});
        totals.push_back(points_of(table).front());
    }
    EXPECT_THAT(totals, ElementsAre(2, 4, 8, 10, 12, 12, 13));
}

TEST(Arena, BeginsWithNeighboursAndRunsUntilItIsClosed) {
    Table table = table_of(System::arena, 7);
    let_lower_numbers_win(start_round(table));
    EXPECT_EQ(pairs_text(table.rounds[0].boards), "1-2 4-3 5-6");
    EXPECT_EQ(status(table), Status::running);
    EXPECT_EQ(total_rounds(table), 0);
    EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::finished);
    table.is_closed = true;
    EXPECT_THAT(pair_arena(table, seeding(table)), IsEmpty());
}

TEST(Arena, PairsByTheStandings) {
    const Table table = arena_after(4, {{1, 2, opener_wins}, {3, 4, other_wins}});
    EXPECT_EQ(pairs_text(pair_arena(table, {1, 2, 3, 4})), "4-1 2-3");
}

TEST(Arena, RepeatsAGameOnlyIfNobodyElseIsActive) {
    EXPECT_THAT(pair_arena(arena_after(4, {{1, 2, draw}, {3, 4}}), {1, 2}), IsEmpty());
    EXPECT_EQ(pairs_text(pair_arena(arena_after(4, {{1, 2, draw}}), {1, 2})), "2-1");
    EXPECT_EQ(pairs_text(pair_arena(arena_after(4, {{1, 2, draw}}), {1, 2, 3})), "3-1");
}

TEST(Arena, LeavesOverWhoeverCameLast) {
    EXPECT_EQ(pairs_text(pair_arena(arena_after(40, {}), {40, 1, 2})), "1-40");
}

TEST(Arena, PassesOverThoseWhoCannotPlay) {
    Table table = arena_after(5, {{1, 2}});
    table.entrants[2].withdrawn = true;
    EXPECT_EQ(pairs_text(pair_arena(table, {1, 2, 3, 4, 4, 5})), "4-5");
}

TEST(Arena, KeepsEveryonePlayingSomebodyNew) {
    computer::Random random(1);
    Table table = arena_after(41, {});
    std::vector<int> last_opponents(table.entrants.size() + 1);
    for (int wave = 0; wave < 15; ++wave) {
        const std::vector<Board> boards = pair_arena(table, seeding(table));
        EXPECT_EQ(boards.size(), 20);
        for (const Board& board : boards) {
            EXPECT_NE(std::exchange(last_opponents[board.opener], board.other), board.other);
            EXPECT_NE(std::exchange(last_opponents[board.other], board.opener), board.opener);
            table.rounds[0].boards.push_back(board);
        }
        play_at_random(table.rounds[0], random);
    }
}

}  // namespace
}  // namespace gomoku::tournament
