#include "common/record/renlib.hpp"

#include "tests/support/records.hpp"

namespace gomoku::test {
namespace {

using namespace std::string_literals;

std::string unchanged(std::string_view text) {
    return std::string(text);
}

std::string library_with(const std::string& nodes) {
    return "\xFFRenLib\xFF\3\4" + repeated("\xFF", 10) + nodes;
}

record::Reading read_nodes(const std::string& nodes) {
    return record::read_renlib(library_with(nodes), unchanged);
}

record::Written as_library(const std::string& sgf) {
    const record::ReadGame game = record::read_sgf(sgf).games.at(0);
    return write_renlib(game.record, *game.tree, unchanged);
}

TEST(RenLib, NodesAreInPreOrder) {
    const std::string nodes = "\x78\0\x68\xC0\x77\xC0\x79\x80\x7A\0\x7B\x40\x88\x40"s;
    const std::string tree = ";B[hh](;W[hg])(;W[gh])(;W[ih];B[jh];W[kh])(;W[hi])";
    EXPECT_EQ(nodes_in(read_nodes(nodes)), tree);
    EXPECT_EQ(nodes_in(record::read_renlib(nodes, unchanged)), tree) << "the oldest have no header";
    EXPECT_EQ(as_library('(' + tree + ')').text, library_with("\0\0"s + nodes));
}

TEST(RenLib, ALeadingEmptyNodeIsTheBoardAndALaterOneAPass) {
    EXPECT_EQ(nodes_in(read_nodes("\0\x08hi\0\0\x01\0\0\0\xEF\x80\n"s)), "C[hi];B[aa];W[];B[oo]");
}

TEST(RenLib, EqualMovesAreMerged) {
    EXPECT_EQ(nodes_in(read_nodes("\x78\x80\x68\x40\x78\0\x77\x40"s)), ";B[hh](;W[hg])(;W[gh])");
}

TEST(RenLib, LabelsAndMarksShowBeforeTheirMove) {
    const std::string nodes =
        "\0\0\x78\x08"
        "one\r\ntwo\0\0\x68\xD1\0\1A\0\x77\x43\0\1xy\0\0"s;
    const std::string tree = ";B[hh]TR[hg]LB[gh:xy][hg:A]C[one\ntwo];W[hg]";
    EXPECT_EQ(nodes_in(read_nodes(nodes)), tree);
    EXPECT_EQ(as_library('(' + tree + ')').text, library_with(nodes));
}

TEST(RenLib, OldCommentsAreInSwedishAscii) {
    EXPECT_EQ(nodes_in(read_nodes("\x78\x20s}\xF4\0\x68\x40"s)), ";B[hh]C[såt];W[hg]");
}

TEST(RenLib, DamageIsNamed) {
    for (const std::string& nodes : {"\x78\0\x70\0"s, "\x78\0\xF1\0"s, "\x78\x08never ends"s, "\x78\1"s})
        EXPECT_THAT(read_nodes(nodes).errors, is_one_note(0, "damaged or cut short"));
    EXPECT_THAT(record::read_renlib("\xFFRenLib\xFF\3\5" + repeated("\xFF", 10), unchanged).errors,
                is_one_note(0, "newer"));
}

TEST(RenLib, SaysWhatItCannotHold) {
    EXPECT_THAT(as_library("(;SZ[19])").error.value(), testing::HasSubstr("15x15"));
    EXPECT_THAT(as_library("(;AB[aa])").error.value(), testing::HasSubstr("setup stones"));
    EXPECT_THAT(as_library("(;B[hh](;W[aa])(;B[aa]))").error.value(), testing::HasSubstr("out of turn"));
    EXPECT_THAT(as_library("(;PB[Ann]RE[B+R]AP[x];B[hh]SQ[aa])").warnings,
                testing::ElementsAre("a RenLib library has no place for the names, the result, SGF's other properties",
                                     testing::HasSubstr("one kind of mark")));
}

}  // namespace
}  // namespace gomoku::test
