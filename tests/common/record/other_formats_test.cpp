// The formats that are only read.

#include "common/record/bdt.hpp"
#include "common/record/c5.hpp"
#include "common/record/dates.hpp"
#include "common/record/offsets.hpp"
#include "common/record/playok.hpp"
#include "common/record/pos.hpp"
#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

std::string playok_game(const std::string& turns, const std::string& score = "1-0") {
    return "[Event \"?\"]\n[Site \"PlayOK\"]\n[Date \"2025.03.02\"]\n[Black \"opener\"]\n[White \"other\"]\n[Result "
           "\"" +
           score + "\"]\n[TimeControl \"420\"]\n[GameType \"61,15\"]\n[BlackElo \"1500\"]\n\n" + turns + ' ' + score +
           "\n\n";
}

TEST(PlayOk, TurnsWrapAndTheTagsAreRead) {
    const record::Record game =
        only_game(record::read_playok(playok_game("1. h8 a1 2. i8 a3 3. j8 a5 4.\nk8 a7 5.\nl8")));
    EXPECT_EQ(game.moves, moves(black_five));
    EXPECT_EQ(game.rules, (Rules{.rule = Rule::standard, .clock = TimeControl{std::chrono::minutes(7)}}));
    EXPECT_EQ(record::day_of(game.began.value()), "2025-03-02");
    EXPECT_EQ(std::tie(game.event, game.place, game.comment), std::make_tuple("", "PlayOK", "opener Elo: 1500"));
}

TEST(PlayOk, LineEndsMeanNothingAndNoTagIsLost) {
    std::string pasted = "[Termination \"time\"] " + playok_game("1. h8 i9", "*") + playok_game("1. a1", "*");
    std::ranges::replace(pasted, '\n', ' ');
    const record::Reading reading = record::read_playok(pasted);
    EXPECT_EQ(moves_in(reading), "h8 i9 / a1");
    EXPECT_EQ(reading.games.at(0).record.black, "opener");
    EXPECT_EQ(reading.games.at(0).record.comment, "opener Elo: 1500\nTermination: time");
}

TEST(PlayOk, NamesAndTheScoreFollowTheOpenerThroughEachChoice) {
    const std::vector<std::tuple<std::string, std::string, Color>> starts{
        {"1. h8 i9 2. j8 black 3. a1", "h8 i9 j8 a1", Color::white},
        {"1. h8 i9 2. j8 black 3. a1 a3 4. a5 -- 5. a7", "h8 i9 j8 a1 a3 a5 a7", Color::white},
        {"1. h8 i9 2. j8 black", "h8 i9 j8", Color::white},
        {"1. h8 i9 2. j8 white 3. -- a1", "h8 i9 j8 a1", Color::black},
        {"1. h8 i9 2. j8 a1 3. a3 -- 4. black a5", "h8 i9 j8 a1 a3 a5", Color::black},
        {"1. h8 i9 2. j8 a1 3. a3 -- 4. white -- 5. a5", "h8 i9 j8 a1 a3 a5", Color::white},
    };
    for (const auto& [turns, stones, openers] : starts) {
        SCOPED_TRACE(turns);
        const record::Record game = record::read_playok(playok_game(turns)).games.at(0).record;
        EXPECT_EQ(game.moves, moves(stones));
        EXPECT_EQ(game.rules.opening, Opening::swap2);
        EXPECT_EQ(openers == Color::black ? game.black : game.white, "opener");
        EXPECT_EQ(game.result.value().winner, openers);
    }
}

TEST(PlayOk, ABadGameIsRefusedAloneAndWhole) {
    for (const char* bad : {"1. h8 what 2.\nl8", "1. h8 i9 3. j8\nl8"}) {
        const record::Reading reading = record::read_playok(playok_game(bad, "*") + playok_game("1. a1", "*"));
        EXPECT_EQ(moves_in(reading), "a1");
        EXPECT_THAT(reading.errors, is_one_note(11, "neither a move nor the next one's number"));
    }
    EXPECT_THAT(record::read_playok("[Result \"*\"]\n1. h8 i").errors, is_one_note(2, "\"i\""));
    EXPECT_THAT(record::read_playok("[Result \"*\"]\n1. h8").warnings, is_one_note(1, "may be cut short"));
}

TEST(PlayOk, IsToldWithoutItsTagsByTheChoiceOfColour) {
    EXPECT_TRUE(record::looks_like_playok("1. h8 i9 2. j8 white 3. -- a1"));
    EXPECT_FALSE(record::looks_like_playok("1. h8 i9 # black wins"));
}

TEST(Offsets, CountFromTheCentreWithYDownwards) {
    EXPECT_EQ(moves_in(record::read_offsets("0,0, 1,-1, 2,1\r\n\r\n0 0; -7 7\r\n")), "h8 i9 j7 / h8 a1");
    EXPECT_EQ(only_game(record::read_offsets("0,0, -10,9", {.size = 20})).moves, moves("k10 a1"));
    EXPECT_THAT(record::read_offsets("0,0, -8,0").warnings, is_one_note(1, "19x19 is assumed"));
    EXPECT_THAT(record::read_offsets("0,0, -8,0", {.size = 15}).errors, is_one_note(1, "move 2 (-8,0) is illegal"));
    EXPECT_THAT(record::read_offsets("0,0\n0,0, 1").errors, is_one_note(2, "no list of offsets"));
    EXPECT_THAT(record::read_offsets("5,5, 6,6").warnings, is_one_note(1, "not from a corner"));
    EXPECT_THAT(record::read_offsets("0,0, 1,x\n,,,\n0,0").errors, is_one_note(1, "no list of offsets"));
    EXPECT_FALSE(record::looks_like_offsets("h8 i9\n0,0"));
}

TEST(Bdt, AGameALine) {
    const record::Reading reading =
        record::read_bdt("2025,CLUB=[VIRTA I.,OKADA R.,-,8889f1,78,R]\n2025,CLUB=[A,B,=,88,,-]\n2025,X=[A,B,+,8,,]");
    EXPECT_EQ(moves_in(reading), "h8 h9 o1 / h8");
    const record::Record& game = reading.games.at(0).record;
    EXPECT_EQ(std::tie(game.black, game.white, game.event, game.comment),
              std::make_tuple("VIRTA I.", "OKADA R.", "CLUB 2025", "Other fifth moves: g8\nSwap: R"));
    EXPECT_EQ(game.rules.rule, Rule::renju);
    EXPECT_EQ(game.result.value().winner, Color::white);
    EXPECT_EQ(reading.games.at(1).record.result.value().winner, std::nullopt);
    EXPECT_THAT(reading.errors, is_one_note(3, "is not like year,event"));
}

TEST(C5, TheFirstPlayerIsBlack) {
    const record::Reading reading = record::read_c5(
        "{[C5][青松][白鹭][后手胜][2025.05.10 09:30 合肥][校赛];B(H,8)MARK[1];\nW(h, "
        "10);}\n{[C5][a][b][未知结果];B(A,1)}\n{[C5];W(A,1)}");
    EXPECT_EQ(moves_in(reading), "h8 h10 / a1");
    const record::Record& game = reading.games.at(0).record;
    EXPECT_EQ(std::tie(game.black, game.white, game.place, game.event),
              std::make_tuple("青松", "白鹭", "合肥", "校赛"));
    EXPECT_EQ(record::day_of(game.began.value()), "2025-05-10");
    EXPECT_EQ(game.result.value().winner, Color::white);
    EXPECT_EQ(reading.games.at(1).record.result, std::nullopt);
    EXPECT_THAT(reading.errors, is_one_note(4, "it is black's turn"));
    EXPECT_THAT(record::read_c5("{[C5][a][b];B(H,8);W(H").errors, is_one_note(1, "no closing brace"));
}

TEST(Pos, IsACountAndAByteAMove) {
    EXPECT_EQ(only_game(record::read_pos(std::string("\3\x70\0\xE0", 4))).moves, moves("h8 a15 o1"));
    EXPECT_FALSE(record::looks_like_pos("\3\x70\x71"));
    EXPECT_FALSE(record::looks_like_pos("\1\xE1"));
}

TEST(Dates, HaveTheYearFirst) {
    for (const char* text : {"2026-01-05", "2026.1.5", "2026/01/05", "2026年1月5日", "20260105"})
        EXPECT_EQ(record::day_of(record::parse_day(text).value()), "2026-01-05") << text;
    for (const char* text : {"05.01.2026", "26-01-05", "2026-02-30", "2026-01", "2026-01-05 10:00", ""})
        EXPECT_EQ(record::parse_day(text), std::nullopt) << text;
}

}  // namespace
}  // namespace gomoku::test
