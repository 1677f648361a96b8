#include "common/tournament/trf.hpp"

#include <gmock/gmock.h>

#include "tests/common/tournament/tables.hpp"

namespace gomoku::tournament {
namespace {

using enum Outcome;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view small_trf =
    "012 Winter cup\r\n"
    "062 3\r\n"
    "092 Individual: Swiss-System\r\n"
    "102 Mei\r\n"
    "XXR 3\r\n"
    "001    1      Ada                               1900                             1.5    2     2 w 1     3 b =\r\n"
    "001    2      Bo                                 950                             0.5    3     1 b 0  0000 - H\r\n"
    "001    3      Cy                                                                 1.5    1  0000 - U     1 w =\r\n";

Table small_table() {
    Table table{.system = System::swiss, .planned_rounds = 3, .tiebreaks = default_tiebreaks(System::swiss)};
    table.entrants = {{"Ada", 1900}, {"Bo", 950}, {"Cy"}};
    table.rounds = {{{{1, 2, opener_wins}}, {{3, ByeKind::pairing}}}, {{{3, 1, draw}}, {{2, ByeKind::half}}}};
    return table;
}

using Edits = std::vector<std::pair<std::string, std::string>>;

/// Each edit replaces all that it finds in the small file.
std::string edited(const Edits& edits) {
    std::string text(small_trf);
    for (const auto& [from, to] : edits) {
        EXPECT_THAT(text, HasSubstr(from));
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    return text;
}

TrfReading reading_of(std::string_view text) {
    auto reading = read_trf(text);
    if (const auto* const error = std::get_if<TrfNote>(&reading)) ADD_FAILURE() << error->line << ": " << error->text;
    return std::get<TrfReading>(std::move(reading));
}

void expect_trf_error(const Edits& edits, int line, const std::string& cause) {
    const auto error = std::get<TrfNote>(read_trf(edited(edits)));
    EXPECT_EQ(error.line, line) << error.text;
    EXPECT_THAT(error.text, HasSubstr(cause));
}

TEST(Trf, IsWrittenAndReadInItsColumns) {
    const Heading heading{.name = "Winter cup", .arbiter = "Mei"};
    EXPECT_EQ(write_trf(small_table(), heading), small_trf);
    const TrfReading reading = reading_of(small_trf);
    EXPECT_EQ(reading.table, small_table());
    EXPECT_EQ(reading.heading, heading);
    EXPECT_THAT(reading.warnings, testing::IsEmpty());
}

TEST(Trf, IsReadHoweverItWasSaved) {
    for (const Edits& edits : std::vector<Edits>{
             {{"\r\n", "\r"}},
             {{"\r\n", "\n"}},
             {{"\r\n", "   \r\n\r\n"}},
             {{"012", "\uFEFF012"}},
             {{"012", "Our results\r\n=====\r\n012"}},
             {{"XXR", "142"}},
             {{" w ", " W "}, {"- H", "- h"}},
             {{"1.5", "1,5"}},
             {{"2 w 1", "2 w W"}, {"1 b 0", "1 b L"}},
             {{"0000 - U", "     - +"}, {"0000 - H", "0000 - ="}},
             {{"001    3", "001   17"}, {"    3 b =", "   17 b ="}},
             {{"=\r\n", "=  0000 -  \r\n"}, {"H\r\n", "H  0000 -  \r\n"}},
         }) {
        const TrfReading reading = reading_of(edited(edits));
        EXPECT_EQ(reading.table, small_table()) << edited(edits);
        EXPECT_THAT(reading.requested_byes, testing::IsEmpty());
    }
}

TEST(Trf, FindsTheColumnsAfterANameOfAnyAlphabet) {
    const std::string name = "欧阳小明子";
    for (const std::size_t columns : {5, 10, 15}) {  // As characters, as on a screen, and as bytes.
        for (const std::string old_name : {"Ada", "Bo", "Cy"}) {
            Table expected = small_table();
            std::ranges::find(expected.entrants, old_name, &Entrant::name)->name = name;
            const std::string padded = old_name + std::string(columns - old_name.size(), ' ');
            EXPECT_EQ(reading_of(edited({{padded, name}})).table, expected) << columns << old_name;
        }
    }
}

TEST(Trf, ReadsAListOfEntrantsWithNothingElse) {
    const TrfReading reading = reading_of("001    1      欧阳小明子                   2100\n001    2      Zoë");
    EXPECT_THAT(reading.table.entrants, ElementsAre(Entrant{"欧阳小明子", 2100}, Entrant{"Zoë"}));
    EXPECT_EQ(status(reading.table), Status::open);
    EXPECT_EQ(reading.table.planned_rounds, 1);
}

TEST(Trf, ReadsARoundThatIsPairedButNotPlayed) {
    const Table table = reading_of(edited({{" =\r\n", "\r\n"}})).table;
    EXPECT_THAT(table.rounds.back().boards, ElementsAre(Board{3, 1}));
}

TEST(Trf, ReadsAForfeitWithoutColours) {
    const Table table = reading_of(edited({{"3 b =", "3 - -"}, {"1 w =", "1 - +"}})).table;
    EXPECT_THAT(table.rounds.back().boards, ElementsAre(Board{1, 3, other_by_forfeit}));
}

TEST(Trf, KeepsByesForTheNextRoundApart) {
    const TrfReading reading = reading_of(edited({{"3 b =", "3 b =  0000 - H"}}));
    EXPECT_EQ(reading.table, small_table());
    EXPECT_THAT(reading.requested_byes, ElementsAre(Bye{1, ByeKind::half}));
}

TEST(Trf, WarnsOfWhatItAssumesOrDoubts) {
    const TrfReading reading = reading_of(edited({{"XXR 3\r\n", ""}, {"0.5", "1.0"}, {"062 3", "062 4"}}));
    EXPECT_FALSE(reading.states_rounds);
    EXPECT_EQ(reading.table.planned_rounds, 2);
    ASSERT_EQ(reading.warnings.size(), 3);
    EXPECT_THAT(reading.warnings[0].text, HasSubstr("XXR"));
    EXPECT_EQ(reading.warnings[1], (TrfNote{2, "only 3 of 4 players have a line"}));
    EXPECT_EQ(reading.warnings[2].line, 6);
}

TEST(Trf, NamesTheLineAndTheCauseOfAnError) {
    expect_trf_error({{"001 ", "002 "}}, 0, "no players");
    expect_trf_error({{"1 b 0", "1 b 1"}}, 6,
                     "round 1, the opponent 2 has a result that does not fit this one in line 7");
    expect_trf_error({{"1 b 0", "1 w 0"}}, 6, "same colour");
    expect_trf_error({{"1 b 0", "3 b 0"}}, 6, "not paired with this player");
    expect_trf_error({{"2 w 1", "9 w 1"}}, 6, "opponent 9 has no line");
    expect_trf_error({{"2 w 1", "1 w 1"}}, 6, "same player");
    expect_trf_error({{"- H", "- ?"}}, 7, "round 2 has");
    expect_trf_error({{"001    3", "001    2"}}, 8, "also in line 7");
    expect_trf_error({{"001    3", "001    x"}}, 8, "start number");
    expect_trf_error({{"Cy", "  "}}, 8, "no name");
    expect_trf_error({{"Ada", "Adam"}}, 6, "rating");
    expect_trf_error({{"Ada ", "Ada\t"}}, 6, "tab");
    expect_trf_error({{"XXR 3", "XXR 1"}}, 5, "2 or more");
    expect_trf_error({{"XXR 3", "XXR 31"}}, 5, "30 rounds at most");
    expect_trf_error({{"XXR 3", "XXZ 4"}}, 5, "nobody's start number");
    expect_trf_error({{"Swiss-System", "Knockout"}}, 3, "only a Swiss or a round robin");
}

TEST(Trf, KeepsNamesOnTheirLinesAndInTheirColumns) {
    Table table = small_table();
    table.entrants[0].name = "Ada\r\n001    9";
    table.entrants[1].name = std::string(32, 'x') + "李小龙";
    const TrfReading reading = reading_of(write_trf(table, {.name = "Cup\nXXR 9"}));
    EXPECT_THAT(reading.table.entrants,
                ElementsAre(Entrant{"Ada  001    9", 1900}, Entrant{std::string(32, 'x') + "李", 950}, Entrant{"Cy"}));
    EXPECT_EQ(reading.heading.name, "Cup XXR 9");
}

TEST(Trf, SpreadsDecidersOverRoundsOfTheirOwn) {
    Table table = table_of(System::knockout, 3);
    table.rounds = {{{{2, 3, draw}, {3, 2, opener_wins, true}}, {{1, ByeKind::pairing}}}, {{{1, 3, opener_wins}}}};
    const std::string trf = write_trf(table, {});
    EXPECT_THAT(trf, HasSubstr("  0000 - U  0000 - Z     3 w 1\r\n"));
    EXPECT_THAT(trf, HasSubstr("     2 b =     2 w 1     1 b 0\r\n"));
}

TEST(Trf, LetsAnEventGoOnAsItWouldHave) {
    for (int seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        computer::Random random(seed);
        Table table =
            seed % 2 == 0 ? table_of(System::swiss, 14 + seed / 2, 6) : table_of(System::round_robin, 7 + seed / 6);
        table.is_double = seed % 4 == 1;
        table.tiebreaks = default_tiebreaks(table.system);
        for (int round = 0; round < 4; ++round) {
            table.entrants[random.below(std::ssize(table.entrants))].withdrawn = true;
            play_at_random(start_round(table), random);
        }
        const Table copy = reading_of(write_trf(table, {})).table;
        EXPECT_EQ(copy.entrants, table.entrants);
        EXPECT_EQ(total_rounds(copy), total_rounds(table));
        EXPECT_EQ(standings(copy), standings(table));
        EXPECT_EQ(pair_next_round(copy, {}), pair_next_round(table, {}));
    }
}

TEST(Trf, GivesAnErrorOrAUsableTableForADamagedFile) {
    constexpr std::string_view letters = " 0123-+=wbUZ\n";
    computer::Random random(1);
    for (int attempt = 0; attempt < 2000; ++attempt) {
        std::string text(small_trf);
        const int place = random.below(std::ssize(text));
        text.replace(place, random.below(3), random.below(3), letters[random.below(std::ssize(letters))]);
        const auto reading = read_trf(text);
        if (const auto* const read = std::get_if<TrfReading>(&reading)) {
            EXPECT_EQ(standings(reading_of(write_trf(read->table, {})).table), standings(read->table)) << text;
        }
    }
}

}  // namespace
}  // namespace gomoku::tournament
