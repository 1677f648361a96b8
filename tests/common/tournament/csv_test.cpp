#include "common/tournament/csv.hpp"

#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;

std::string name_cell(const std::string& name) {
    const std::string csv = write_csv({.entrants = {{name}}});
    const std::size_t start = csv.find("\r\n1,1,") + 6;
    return csv.substr(start, csv.rfind(",,0\r\n") - start);
}

TEST(Csv, HasTheStandingsAndEachRoundsGame) {
    Table table = table_of(System::swiss, 3, 2);
    table.tiebreaks = {Tiebreak::sonneborn_berger};
    table.entrants[1].rating.reset();
    table.rounds = {{{{1, 2, draw}}, {{3, ByeKind::pairing}}}, {{{3, 1}}, {{2, ByeKind::half}}}};
    EXPECT_EQ(write_csv(table),
              "\uFEFFrank,number,name,rating,points,sonneborn_berger,round_1,round_2\r\n"
              "1,3,Player 3,2497,1,1,bye 1,1w\r\n"
              "2,2,Player 2,,1,0.75,1b=,bye 0.5\r\n"
              "3,1,Player 1,2499,0.5,0.5,2w=,3b\r\n");
}

TEST(Csv, PutsDecidersIntoTheirRound) {
    Table table = table_of(System::knockout, 2);
    table.rounds = {{{{1, 2, draw}, {2, 1, other_by_forfeit, true}}}};
    EXPECT_THAT(write_csv(table), testing::EndsWith("1,1,Player 1,2499,1,2w= 2b+\r\n2,2,Player 2,2498,0,1b= 1w-\r\n"));
}

TEST(Csv, KeepsNamesText) {
    EXPECT_EQ(name_cell("Jean-Luc 李"), "Jean-Luc 李");
    EXPECT_EQ(name_cell(R"(Ada "Five", Jr)"), R"("Ada ""Five"", Jr")");
    EXPECT_EQ(name_cell("two\r\nlines"), "two  lines");
    for (const std::string name : {"=1+1", "+1", "-1", "@A1", " =1", "＝1"}) EXPECT_EQ(name_cell(name), "'" + name);
    EXPECT_EQ(name_cell("\t=1"), "' =1");
    EXPECT_EQ(name_cell("a;=1"), R"("a;'=1")");
}

}  // namespace
}  // namespace gomoku::tournament
