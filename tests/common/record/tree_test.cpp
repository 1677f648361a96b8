// Variations, notes and positions, through SGF.

#include "common/record/judge.hpp"
#include "common/record/main_line.hpp"
#include "common/record/position.hpp"
#include "tests/support/points.hpp"
#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using record::read_sgf;
using record::Tree;

record::ReadGame game_in(const std::string& sgf) {
    return read_sgf(sgf).games.at(0);
}

record::Position end_of(const Tree& tree) {
    return {tree, tree.line_through(Tree::root).back()};
}

TEST(Tree, KeepsVariationsAndTheFirstIsTheMainLine) {
    const std::string nodes = ";B[hh](;W[ii](;)(;B[aa];B[aa]))(;W[jj]AB[cc])";
    const record::Reading reading = read_sgf('(' + nodes + ')');
    EXPECT_EQ(only_game(reading).moves, moves("h8 i7"));
    EXPECT_EQ(nodes_in(reading), nodes);
}

TEST(Tree, NotesAreUnderstoodAndUnknownPropertiesKept) {
    const record::Reading reading = read_sgf(
        "(;EV[Cup]RO[3]PC[Riga]GC[a\nb]5A[jh]AP[x\\:y:1];B[hh]C[one\\\n line\r\ntwo "
        "\\]]TR[aa:ab]LB[cc:a:b]LB[zz:far]TE[2])");
    const record::Record game = only_game(reading);
    EXPECT_EQ(std::tie(game.event, game.round, game.place, game.comment), std::make_tuple("Cup", "3", "Riga", "a\nb"));
    const Tree& tree = reading.games[0].tree.value();
    const record::Notes notes = tree.notes(tree.first_child(Tree::root).value());
    EXPECT_EQ(notes.comment, "one line\ntwo ]");
    EXPECT_EQ(notes.marks, (std::map<Point, record::Mark>{{at("a15"), record::Mark::triangle},
                                                          {at("a14"), record::Mark::triangle}}));
    EXPECT_EQ(notes.labels, (std::map<Point, std::string>{{at("c13"), "a:b"}}));
    EXPECT_EQ(nodes_in(reading), "5A[jh]AP[x\\:y:1];B[hh]TR[ab][aa]LB[cc:a:b][zz:far]TE[2]C[one line\ntwo \\]]");
}

TEST(Tree, ASecondMarkOrLabelOnAPointIsKeptThoughNotShown) {
    EXPECT_EQ(nodes_in(read_sgf("(;SQ[bb]TR[bb]LB[aa:x][aa:y])")), "SQ[bb]LB[aa:x][aa:y]TR[bb]");
}

TEST(Tree, WhatARecordCannotHoldOfTheGameIsWrittenBack) {
    const record::ReadGame game = game_in("(;DT[1965-05-01,02]RU[Yamaguchi]OT[3x30 byo-yomi]RE[1:0];B[hh])");
    const std::string text = write_sgf(game.record, *game.tree).text;
    EXPECT_THAT(text, testing::HasSubstr("DT[1965-05-01,02]OT[3x30 byo-yomi]RE[1:0]RU[Yamaguchi]\n"));
    EXPECT_EQ(game_in(text).tree, game.tree);

    const record::ReadGame overruled = read_sgf("(;RU[Yamaguchi])", {.rule = Rule::caro}).games.at(0);
    EXPECT_EQ(game_in(write_sgf(overruled.record, *overruled.tree).text).record.rules.rule, Rule::caro);
}

TEST(Tree, ABadPointInAVariationCostsOnlyItself) {
    const record::Reading reading = read_sgf("(;B[hh](;W[ii])\n(;W[zz]C[far];B[aa]))");
    EXPECT_EQ(nodes_in(reading), ";B[hh](;W[ii])(;C[far];B[aa])");
    EXPECT_THAT(reading.warnings, is_one_note(2, "left out of its variation"));
}

TEST(Tree, APositionThatNoMovesReachIsARecord) {
    for (const char* puzzle : {"(;AB[aa][bb])", "(;AB[aa]AW[bb];W[cc])", "(;AB[aa]AW[bb]PL[W])", "(;PL[W];W[hh])",
                               "(;B[hh];AW[aa])", "(;B[hh];AE[hh])"}) {
        const record::Reading reading = read_sgf(puzzle);
        EXPECT_THAT(reading.warnings, testing::IsEmpty()) << puzzle;
        EXPECT_TRUE(reading.games.at(0).obstacle && !reading.games.at(0).illegal) << puzzle;
    }
    EXPECT_EQ(end_of(*game_in("(;AB[aa]AW[bb]PL[W])").tree).to_move(), Color::white);
    EXPECT_EQ(end_of(*game_in("(;AB[aa][cc]AW[bb]PL[B])").tree).to_move(), Color::black);
}

TEST(Tree, APuzzlesLineIsJudgedFromItsPosition) {
    EXPECT_EQ(game_in("(;AW[aa:da];W[ea])").record.result,
              (Result{Color::white, Reason::five, points("a15 b15 c15 d15 e15")}));
    EXPECT_EQ(game_in("(;RU[renju]AB[gh][ih][hg][hi];B[hh])").illegal.value().text,
              "move 1 (h8) is illegal: it is forbidden to black (double three)");
    EXPECT_THAT(game_in("(;AB[aa][bb]PL[W];B[cc])").illegal.value().text, testing::HasSubstr("it is white's turn"));
}

TEST(Tree, AMainLineThatIsNoGameIsKeptAndItsFaultNamed) {
    const std::vector<std::pair<std::string, std::string>> faults{
        {";B[hh];B[ii]", "move 2 (i7) is illegal: it is white's turn"},
        {";W[hh]", "it is black's turn"},
        {";B[hh];W[hh];B[aa]", "move 2 (h8) is illegal: the point is taken"},
    };
    for (const auto& [nodes, cause] : faults) {
        const record::Reading reading = read_sgf("\n(" + nodes + ')');
        EXPECT_EQ(nodes_in(reading), nodes);
        EXPECT_THAT(reading.warnings, is_one_note(2, cause));
        EXPECT_EQ(reading.games[0].illegal, reading.games[0].obstacle);
    }
}

TEST(Tree, NoDepthIsTooMuch) {
    constexpr std::size_t depth = 30'000;  // With a frame of the stack for each, it would be too much.
    const record::ReadGame game = game_in("(;" + repeated("(;B[](;W[]", depth / 2) + repeated(")(;)", depth) + ')');
    EXPECT_EQ(game.tree->line_through(Tree::root).size(), depth + 1);
    EXPECT_THAT(game.obstacle.value().text, testing::HasSubstr("limit of 2000 moves"));
    EXPECT_EQ(game_in(write_sgf(game.record, *game.tree).text).tree, game.tree);
}

TEST(Tree, BranchesAreMovedAndRemoved) {
    Tree tree = game_in("(;(;B[aa])(;B[bb];W[ab])(;B[cc]))").tree.value();
    const std::vector<record::NodeId> branches = tree.children(Tree::root);
    tree.make_first_child(branches[2]);
    EXPECT_EQ(nodes_in(tree), "(;B[cc])(;B[aa])(;B[bb];W[ab])");
    tree.remove(branches[1]);
    tree.add(Tree::root, record::Play{Color::black, std::nullopt});
    tree.remove(branches[2]);
    EXPECT_EQ(nodes_in(tree), "(;B[aa])(;B[])");
}

TEST(Tree, TheRecordFollowsANewMainLine) {
    record::ReadGame game = game_in("(;XO[swap]XD[white]RE[B+R];B[aa];W[bb](;B[cc];W[dd])(;B[ee]))");
    Tree& tree = game.tree.value();
    tree.make_first_child(tree.next_sibling(tree.line_through(Tree::root).at(3)).value());
    record::follow_main_line(game.record, tree);
    EXPECT_TRUE(game.record == record::Record{.moves = moves("a15 b14 e11")});
}

}  // namespace
}  // namespace gomoku::test
