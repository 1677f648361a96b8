#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;
using testing::ElementsAre;

std::vector<double> shown(Table table, Tiebreak tiebreak) {
    table.tiebreaks = {tiebreak};
    return by_entrant(table, [](const Standing& standing) { return standing.tiebreaks.front(); });
}

/// Points: 2.5, 2, 1, 0.5.
Table four_who_all_met() {
    Table table = table_of(System::swiss, 4, 3);
    table.rounds = {{{{1, 3, opener_wins}, {4, 2, other_wins}}},
                    {{{2, 1, other_wins}, {3, 4, opener_wins}}},
                    {{{1, 4, draw}, {2, 3, opener_wins}}}};
    return table;
}

/// Points: 3, 1, 1.5, 1, 1. The fifth leaves after a bye and a forfeit, and so is worth 1.5 to opponents.
Table five_with_unplayed_rounds() {
    Table table = table_of(System::swiss, 5, 3);
    table.rounds = {{{{1, 3, opener_wins}, {4, 2, other_wins}}, {{5, ByeKind::pairing}}},
                    {{{5, 1, other_by_forfeit}, {3, 2, opener_wins}}, {{4, ByeKind::half}}},
                    {{{1, 2, opener_wins}, {3, 4, draw}}}};
    return table;
}

TEST(Standings, GiveEachTiebreakOfGamesThatWerePlayed) {
    const Table table = four_who_all_met();
    EXPECT_THAT(points_of(table), ElementsAre(2.5, 2, 1, 0.5));
    EXPECT_THAT(shown(table, Tiebreak::buchholz), ElementsAre(3.5, 4, 5, 5.5));
    EXPECT_THAT(shown(table, Tiebreak::buchholz_cut1), ElementsAre(3, 3.5, 4.5, 4.5));
    EXPECT_THAT(shown(table, Tiebreak::buchholz_median), ElementsAre(1, 1, 2, 2));
    EXPECT_THAT(shown(table, Tiebreak::sonneborn_berger), ElementsAre(3.25, 1.5, 0.5, 1.25));
    EXPECT_THAT(shown(table, Tiebreak::wins), ElementsAre(2, 2, 1, 0));
    EXPECT_THAT(shown(table, Tiebreak::progressive), ElementsAre(5.5, 4, 2, 0.5));
}

TEST(Standings, MakeUpForUnplayedRoundsInASwiss) {
    const Table table = five_with_unplayed_rounds();
    EXPECT_THAT(points_of(table), ElementsAre(3, 1, 1.5, 1, 1));
    // The fifth's last round counts as a draw, but not the forfeit before it: 1.5 + 1.5 + 1 for the first.
    // An unplayed round is worth no more than one's own points: 1 + 1 + 1 for the fifth.
    EXPECT_THAT(shown(table, Tiebreak::buchholz), ElementsAre(4, 5.5, 5, 3.5, 3));
    EXPECT_THAT(shown(table, Tiebreak::sonneborn_berger), ElementsAre(4, 1, 1.5, 1.25, 1));
    EXPECT_THAT(shown(table, Tiebreak::wins), ElementsAre(3, 1, 1, 0, 1));
}

TEST(Standings, CutASkippedRoundBeforeALowerOpponent) {
    Table table = table_of(System::swiss, 3, 2);
    table.rounds = {{{{1, 2, opener_wins}}, {{3, ByeKind::pairing}}}, {{{2, 3, other_wins}}, {{1, ByeKind::half}}}};
    EXPECT_EQ(shown(table, Tiebreak::buchholz).front(), 1);
    EXPECT_EQ(shown(table, Tiebreak::buchholz_cut1).front(), 0);
}

TEST(Standings, RankByAllSuccessiveCutsAndShowTheFirst) {
    // The first two have 3 points each. Their opponents have 0, 1, 1 and 0, 0, 2.
    Table table = table_of(System::swiss, 9, 3);
    table.rounds = {{{{1, 3, opener_wins}, {2, 6, opener_wins}, {4, 7, opener_wins}, {8, 9, opener_wins}}},
                    {{{1, 4, opener_wins}, {2, 7, opener_wins}, {5, 3, opener_wins}, {8, 6, opener_wins}}},
                    {{{1, 5, opener_wins}, {2, 8, opener_wins}, {3, 6, both_forfeit}, {4, 7, both_forfeit}}}};
    table.tiebreaks = {Tiebreak::buchholz_cut1};
    EXPECT_THAT(standings(table), testing::IsSupersetOf({Standing{1, 1, 3, {2}}, Standing{1, 2, 3, {2}}}));
    table.tiebreaks = {Tiebreak::buchholz_cuts};
    EXPECT_THAT(standings(table), testing::IsSupersetOf({Standing{1, 2, 3, {2}}, Standing{2, 1, 3, {2}}}));
}

TEST(Standings, UseMutualGamesOnlyIfAllTheTiedHaveMet) {
    Table table = table_of(System::swiss, 4, 3);
    table.tiebreaks = {Tiebreak::mutual};
    table.rounds = {{{{1, 2, other_wins}, {3, 4, opener_wins}}}, {{{1, 4, opener_wins}, {2, 3, other_wins}}}};
    EXPECT_THAT(ranks_of(table), ElementsAre(3, 2, 1, 4));
    EXPECT_THAT(shown(table, Tiebreak::mutual), ElementsAre(0, 1, 0, 0));

    table.rounds.back() = {{{1, 3, opener_wins}, {2, 4, other_wins}}};
    EXPECT_THAT(ranks_of(table), ElementsAre(1, 1, 1, 1));
}

TEST(Standings, ShareEqualPlacesInSeedingOrder) {
    Table table = table_of(System::swiss, 4, 3);
    table.entrants[1].rating = 2600;
    table.entrants[2].rating.reset();
    table.rounds = {{{{1, 3, opener_wins}, {4, 2, other_wins}}}};
    EXPECT_THAT(standings(table),
                ElementsAre(Standing{1, 2, 1}, Standing{1, 1, 1}, Standing{3, 4, 0}, Standing{3, 3, 0}));
}

TEST(Standings, CountNothingForAGameUnderWay) {
    Table table = four_who_all_met();
    table.rounds.back().boards.front().result.reset();
    EXPECT_THAT(points_of(table), ElementsAre(2, 2, 1, 0));
    EXPECT_THAT(shown(table, Tiebreak::buchholz), ElementsAre(3, 3, 4, 3));
}

TEST(Standings, CountALateEntrantsRoundsAsZeroByes) {
    Table late = five_with_unplayed_rounds();
    late.tiebreaks = default_tiebreaks(System::swiss);
    late.entrants.push_back({"Late"});
    Table listed = late;
    for (Round& round : listed.rounds) round.byes.push_back({6, ByeKind::zero});
    EXPECT_EQ(standings(late), standings(listed));
}

TEST(Standings, GiveNothingForAByeInARoundRobin) {
    Table table = table_of(System::round_robin, 3);
    while (status(table) != Status::finished) let_lower_numbers_win(start_round(table));
    EXPECT_THAT(shown(table, Tiebreak::buchholz), ElementsAre(1, 2, 3));
    EXPECT_THAT(shown(table, Tiebreak::sonneborn_berger), ElementsAre(1, 0, 0));
}

TEST(Standings, ExistBeforeAnyGameInEverySystem) {
    for (const auto& system : names<System>) {
        EXPECT_THAT(standings(table_of(system.value, 0)), testing::IsEmpty());
        Table table = table_of(system.value, 3);
        for (const auto& tiebreak : names<Tiebreak>) table.tiebreaks.push_back(tiebreak.value);
        EXPECT_THAT(ranks_of(table), ElementsAre(1, 1, 1));
        EXPECT_THAT(standings(table).front().tiebreaks, testing::Each(0));
    }
}

}  // namespace
}  // namespace gomoku::tournament
