#include <set>

#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using testing::ElementsAre;

std::vector<std::string> play_all_rounds(Table& table) {
    std::vector<std::string> rounds;
    while (status(table) != Status::finished) {
        let_lower_numbers_win(start_round(table));
        rounds.push_back(pairs_text(table.rounds.back().boards));
    }
    return rounds;
}

/// With `by_opener`, a game and its return are two.
std::size_t count_distinct_games(const Table& table, bool by_opener) {
    std::set<std::pair<int, int>> games;
    for (const Round& round : table.rounds) {
        for (const Board& board : round.boards) {
            const bool keeps_order = by_opener || board.opener < board.other;
            games.insert(keeps_order ? std::pair(board.opener, board.other) : std::pair(board.other, board.opener));
        }
    }
    return games.size();
}

TEST(RoundRobin, FollowsTheBergerTable) {
    Table table = table_of(System::round_robin, 6);
    EXPECT_THAT(play_all_rounds(table),
                ElementsAre("1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"));
}

TEST(RoundRobin, LetsEveryoneMeetOnceOrOnceEachWay) {
    for (int count = 2; count <= 13; ++count) {
        for (const int cycles : {1, 2}) {
            Table table = table_of(System::round_robin, count);
            table.is_double = cycles == 2;
            const int rounds = total_rounds(table);
            EXPECT_EQ(rounds, cycles * (count % 2 == 0 ? count - 1 : count));
            EXPECT_EQ(play_all_rounds(table).size(), rounds);
            EXPECT_EQ(count_distinct_games(table, table.is_double), cycles * count * (count - 1) / 2);
        }
    }
}

TEST(RoundRobin, LetsNobodyOpenThriceRunningBetweenTheCycles) {
    for (const int count : {6, 8, 10}) {
        Table table = table_of(System::round_robin, count);
        table.is_double = true;
        play_all_rounds(table);
        std::vector<std::string> turns(count + 1);
        for (const Round& round : table.rounds) {
            for (const Board& board : round.boards) {
                turns[board.opener] += 'y';
                turns[board.other] += 'n';
            }
        }
        EXPECT_THAT(turns, testing::Each(testing::Not(testing::ContainsRegex("yyy|nnn"))));
    }
}

TEST(RoundRobin, LeavesOutWhoeverWithdrewBeforeItBegan) {
    Table table = table_of(System::round_robin, 4);
    table.entrants[1].withdrawn = true;
    let_lower_numbers_win(start_round(table));
    EXPECT_EQ(table.rounds[0], (Round{{{3, 4, Outcome::opener_wins}}, {{1, ByeKind::zero}}}));
    table.entrants[1].withdrawn = false;
    EXPECT_THAT(play_all_rounds(table), ElementsAre("1-3", "4-1"));
}

TEST(RoundRobin, ForfeitsTheGamesOfTheAbsent) {
    Table table = table_of(System::round_robin, 6);
    let_lower_numbers_win(start_round(table));
    table.entrants[5].withdrawn = table.entrants[0].withdrawn = true;
    EXPECT_THAT(start_round(table, {{2, ByeKind::half}, {3, ByeKind::zero}}).boards,
                ElementsAre(Board{6, 4, Outcome::other_by_forfeit}, Board{5, 3, Outcome::opener_by_forfeit},
                            Board{1, 2, Outcome::both_forfeit}));
}

TEST(RoundRobin, GoesOnWithATableThatWasDrawnByLot) {
    Table table = table_of(System::round_robin, 6);
    let_lower_numbers_win(start_round(table));
    table.entrants[3].rating = 2800;
    EXPECT_EQ(play_all_rounds(table).front(), "6-4 5-3 1-2");
}

TEST(RoundRobin, PairsTheGamesThatAreOwedAfterTheArbitersOwnRound) {
    for (const bool is_double : {false, true}) {
        Table table = table_of(System::round_robin, 4);
        table.is_double = is_double;
        let_lower_numbers_win(table.rounds.emplace_back(std::get<Round>(arrange_round(table, {{2, 1}, {3, 4}}, {}))));
        play_all_rounds(table);
        EXPECT_EQ(count_distinct_games(table, is_double), is_double ? 12 : 6);
    }
}

}  // namespace
}  // namespace gomoku::tournament
