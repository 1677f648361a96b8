// Looking through a record's tree, editing it, and losing none of it.

#include <QTemporaryDir>
#include <QTest>

#include "client/files/files.hpp"
#include "tests/support/points.hpp"
#include "tests/support/records.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

class Studying : public testing::Test {
protected:
    Studying() { desktop::Profile("").set_server(""); }

    QString file_with(const QByteArray& bytes) const {
        QFile file(folder.filePath("lesson.sgf"));
        EXPECT_TRUE(file.open(QFile::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    record::Reading save(const User& user, const QString& name = "saved.sgf") const {
        user.click("save");
        user.click("accept");
        user.choose_file(folder.filePath(name));
        user.await_text("notice", "Saved " + name);
        return files::read_file(folder.filePath(name).toStdString());
    }

    QTemporaryDir folder;
};

constexpr const char* annotated =
    "(;GM[4]RU[Renju]EV[Cup]RO[2]AP[x]C[<b>Start];B[hh]LB[hg:A]TR[hh](;W[hg]C[Direct];B[hi])(;W[ig]C[Indirect]TE[1]))";

TEST_F(Studying, ShowsVariationsCommentsAndMarksAndSavesThemAll) {
    const QString path = file_with(annotated);
    User user({path});
    user.await_text("comment", "<b>Start");
    user.await_text("settings", "Cup · Round 2");
    user.press("Right");
    EXPECT_EQ(user.board().view().labels, (std::map<Point, std::string>{{at("h9"), "A"}}));
    EXPECT_EQ(user.board().view().marks.at(at("h8")), record::Mark::triangle);
    EXPECT_EQ(user.board().view().branches, points("h9 i9"));

    user.click_point("i9");
    EXPECT_EQ(user.text("comment"), "Indirect");
    EXPECT_EQ(user.text("headline"), "Variation: Black to play");
    user.press("Up");
    user.press("End");
    EXPECT_EQ(user.moves(), "h8 h9 h7");

    const record::ReadGame before = files::read_file(path.toStdString()).games.at(0);
    const record::ReadGame after = save(user).games.at(0);
    EXPECT_TRUE(after.tree == before.tree && after.record == before.record);
}

TEST_F(Studying, EditsBecomeVariationsAndNotes) {
    const User user({file_with("(;RE[B+R];B[hh];W[aa])")});
    user.click("try");
    user.click_point("i8");
    user.type("comment", "If it went on ]");
    user.click("tool_square");
    user.click_point("h8");
    user.click("tool_label");
    for (const char* point : {"a1", "b1", "c1", "b1"}) user.click_point(point);
    record::Reading saved = save(user);
    EXPECT_EQ(nodes_in(saved), ";B[hh];W[aa](;)(;B[ih]SQ[hh]LB[ao:A][co:C]C[If it went on \\]])");
    EXPECT_EQ(saved.games[0].record.result, (Result{Color::black, Reason::resign})) << "the game is as it was";

    user.click("promote");
    saved = save(user, "promoted.sgf");
    EXPECT_EQ(moves_in(saved), "h8 a15 i8");
    EXPECT_EQ(saved.games[0].record.result, std::nullopt);

    user.click("step_back");
    user.click("cut");
    user.click("accept");
    EXPECT_EQ(nodes_in(save(user, "cut.sgf")), ";B[hh]");
}

TEST_F(Studying, APositionIsSetUpAndPlayedAgainstTheComputer) {
    User user({});
    user.choose_from_menu("Set &up a position…");
    user.click("accept");
    for (const char* point : {"a1", "b1", "c1", "d1", "o15"}) user.click_point(point);
    user.click("tool_erase");
    user.click_point("o15");
    user.click("tool_white");
    user.click_point("h8");
    user.select("side_to_move", "White");
    user.click("spar");
    user.click_point("h9");
    user.await_moves("h9 e1");
    EXPECT_EQ(user.text("headline"), "Black wins");
    EXPECT_EQ(nodes_in(save(user)), "AB[ao][bo][co][do]AW[hh];W[hg];B[eo]");
}

TEST_F(Studying, OnlyAChangeOfItsStonesCostsAGameItsResult) {
    const User user({file_with("(;RE[B+R];B[hh];C[Bye])")});
    user.click("try");
    user.click("cut");
    user.click("accept");
    user.click_point("a1");
    EXPECT_EQ(save(user).games.at(0).record.result, (Result{Color::black, Reason::resign}));
}

TEST_F(Studying, APuzzlesPositionIsCorrectedInPlaceAndOutlastsAChangeOfLanguage) {
    User user({file_with("(;AB[aa][bb];W[cc])")});
    user.click("try");
    user.click("tool_white");
    user.click_point("h8");
    EXPECT_EQ(nodes_in(save(user)), "AB[aa][bb]AW[hh];W[cc]");
    user.select("file_rule", "Standard");
    user.click("cancel");

    user.click("stop_trying");
    user.choose_from_menu("简体中文");
    user.await_text("back", "返回");
    EXPECT_FALSE(user.sees("tool_white"));
    EXPECT_EQ(user.board().view().stone_at(at("h8")), Color::white);
}

TEST_F(Studying, APuzzleOpensBeforeItsSolution) {
    const User user({file_with("(;AW[aa:da]AB[hh]PL[W];W[ea])")});
    user.await_text("headline", "White to play");
    EXPECT_EQ(user.board().view().setup.size(), 5U);
    user.click("step_forward");
    EXPECT_EQ(user.text("headline"), "White wins");
    EXPECT_EQ(user.board().view().stone_at(at("e15")), Color::white);
}

TEST_F(Studying, TheFoulThatLostIsNamedAlsoAfterAPositionThatWasSetUp) {
    for (const char* moves :
         {";B[hh];W[ao];B[ih];W[am];B[jg];W[ak];B[jf];W[ai];B[jh]", "AB[hh][ih][jg][jf]AW[ao]PL[B];B[jh]"}) {
        User user({file_with("(;RU[Renju]XF[lose]" + QByteArray(moves) + ')')});
        user.await_text("settings", "Renju");
        user.press("End");
        EXPECT_EQ(user.text("detail"), "Black played a forbidden move: two open threes at once.") << moves;
    }
}

TEST_F(Studying, AsksBeforeItDropsUnsavedWork) {
    User user({file_with(annotated)});
    user.click("try");
    user.click_point("h8");
    user.click_point("a1");
    user.click("back");
    user.click("cancel");
    EXPECT_FALSE(user.window().close());
    user.click("cancel");
    EXPECT_EQ(user.moves(), "h8 a1");

    save(user);
    user.click_point("a2");
    user.click("back");
    user.click("accept");
    user.await_usable("open_file");
}

TEST_F(Studying, AFileKeepsItsOtherGamesAndTheEditsOfEach) {
    const User user({file_with("(;B[aa])(;B[bb])(;SZ[99])")});
    user.click("try");
    user.type("comment", "First");
    QTest::keyClick(user.await_usable("games"), Qt::Key_Down);
    user.click("save");
    user.await_text("save_notes", "what could not be read of the file is not saved");
    user.select("format", "PSQ");
    user.await_text("save_notes", "other games are not saved");
    user.click("cancel");

    const record::Reading saved = save(user);
    EXPECT_EQ(moves_in(saved), "a15 / b14");
    EXPECT_EQ(nodes_in(saved), ";B[aa]C[First]");
    user.click("back");
    user.await_usable("open_file");
}

TEST_F(Studying, AnOldFilesEncodingCanBeChosen) {
    const User user({file_with("(;PB[\xD6\xDC\xE1\xB0]PW[Bo];B[hh])")});
    user.select("file_encoding", "Simplified Chinese");
    user.await_text("player_name", "周岚");
}

}  // namespace
}  // namespace gomoku::test
