#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using testing::ElementsAre;

TEST(Tournament, IsOpenThenRunningThenFinished) {
    Table table = table_of(System::swiss, 4, 2);
    EXPECT_EQ(status(table), Status::open);
    let_lower_numbers_win(start_round(table));
    EXPECT_EQ(status(table), Status::running);
    Round& last = start_round(table);
    EXPECT_EQ(status(table), Status::running);
    EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::result_missing);
    EXPECT_EQ(refusal_of(arrange_round(table, {{1, 2}}, {})).cause, Refusal::result_missing);
    let_lower_numbers_win(last);
    EXPECT_EQ(status(table), Status::finished);
    EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::finished);
}

TEST(Tournament, IsFinishedOnceClosed) {
    for (const auto& system : names<System>) {
        Table table = table_of(system.value, 4, 3);
        start_round(table);
        table.is_closed = true;
        EXPECT_EQ(status(table), Status::finished);
        EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::finished);
        EXPECT_FALSE(takes_entries(table));
    }
}

TEST(Tournament, TakesLateEntriesOnlyInASwissOrAnArena) {
    for (const auto& system : names<System>) {
        Table table = table_of(system.value, 4, 3);
        EXPECT_TRUE(takes_entries(table));
        start_round(table);
        EXPECT_EQ(takes_entries(table), system.value == System::swiss || system.value == System::arena);
    }
    EXPECT_FALSE(takes_entries(table_of(System::round_robin, most_round_robin_entrants)));
    EXPECT_FALSE(takes_entries(table_of(System::swiss, most_entrants, 3)));
}

TEST(Tournament, NeedsTwoEntrants) {
    for (const System system : {System::swiss, System::round_robin, System::knockout}) {
        EXPECT_EQ(refusal_of(pair_next_round(table_of(system, 0, 3), {})).cause, Refusal::too_few_entrants);
        Table table = table_of(system, 2, 3);
        table.entrants.back().withdrawn = true;
        EXPECT_EQ(refusal_of(pair_next_round(table, {})).cause, Refusal::too_few_entrants);
    }
}

TEST(Tournament, TakesTheArbitersPairsAndGivesAnyoneElseAZeroBye) {
    const auto round =
        std::get<Round>(arrange_round(table_of(System::swiss, 6, 3), {{5, 2}, {1, 6}}, {{4, ByeKind::full}}));
    EXPECT_EQ(pairs_text(round.boards), "5-2 1-6");
    EXPECT_THAT(round.byes, ElementsAre(Bye{3, ByeKind::zero}, Bye{4, ByeKind::full}));
}

TEST(Tournament, RefusesPairsAndByesThatCannotBe) {
    Table table = table_of(System::swiss, 5, 3);
    table.entrants.back().withdrawn = true;
    const auto arranged = [&](const std::vector<std::pair<int, int>>& pairs, const std::vector<Bye>& byes = {}) {
        return refusal_of(arrange_round(table, pairs, byes));
    };
    EXPECT_EQ(arranged({{1, 2}, {2, 3}}), (Refusal{Refusal::entrant_twice, 2}));
    EXPECT_EQ(arranged({{1, 1}}), (Refusal{Refusal::entrant_twice, 1}));
    EXPECT_EQ(arranged({{1, 2}}, {{2}}), (Refusal{Refusal::entrant_twice, 2}));
    EXPECT_EQ(arranged({{1, 6}}), (Refusal{Refusal::unknown_entrant, 6}));
    EXPECT_EQ(arranged({{0, 1}}), (Refusal{Refusal::unknown_entrant, 0}));
    EXPECT_EQ(arranged({{1, 5}}), (Refusal{Refusal::entrant_withdrawn, 5}));
    EXPECT_EQ(arranged({}), Refusal{Refusal::too_few_entrants});
    EXPECT_EQ(refusal_of(pair_next_round(table, {{-1}})), (Refusal{Refusal::unknown_entrant, -1}));
    EXPECT_EQ(refusal_of(pair_next_round(table, {{3}, {3}})), (Refusal{Refusal::entrant_twice, 3}));
}

}  // namespace
}  // namespace gomoku::tournament
