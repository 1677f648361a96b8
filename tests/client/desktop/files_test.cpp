// Opening and saving files in the window.

#include "client/files/files.hpp"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

#include "tests/support/points.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

class GameFiles : public testing::Test {
protected:
    GameFiles() { desktop::Profile("").set_server(""); }

    QString make_file(const QString& name, const QByteArray& bytes) const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QFile::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    static void drop_on(User& user, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&user.window(), &enter);
        QDropEvent drop({}, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(&user.window(), &drop);
        EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    }

    record::Record read_back(const QString& name) const {
        return files::read_file(folder.filePath(name).toStdString()).games.at(0).record;
    }

    QTemporaryDir folder;
};

TEST_F(GameFiles, OpenByCommandLineMenuAndDrop) {
    User user({make_file("棋谱 1.sgf", "(;GM[4]SZ[15]RU[renju]PB[<b>Ada]PW[Bo];B[hh];W[ig])")});
    user.await_moves("h8 i9");
    EXPECT_EQ(user.text("player_name"), "<b>Ada|Bo");
    EXPECT_FALSE(user.sees("file_rule") || user.sees("games") || user.sees("warnings"));

    user.choose_from_menu("&Open a file…");
    user.choose_file(make_file("b.psq", "Piskvorky 20x20, 11:11, 0\n1,1,1500\n2,1,0\n"));
    user.await_moves("a20 b20");

    drop_on(user, make_file("c.txt", "c3d4"));
    user.await_moves("c3 d4");
    user.click("back");
    EXPECT_TRUE(user.sees("open_file"));
}

TEST_F(GameFiles, SeveralGamesAreListedAndABadOneIsNamed) {
    const User user({make_file("many.txt", "h8 i9\nh8 oops\nc3 d4 e5 e5\n")});
    user.await_moves("h8 i9");
    EXPECT_EQ(user.text("game_count"), "2 games");
    EXPECT_THAT(user.text("warnings").toStdString(), testing::StartsWith("many.txt:2: "));
    QTest::keyClick(user.await_usable("games"), Qt::Key_Down);
    EXPECT_EQ(user.moves(), "c3 d4 e5");
    user.await_text("fault", "many.txt:3: move 4 (e5) is illegal");
}

TEST_F(GameFiles, OneThatCannotBeReadSaysWhyAndLosesNothing) {
    User user({make_file("good.txt", "h8 i9")});
    user.click("try");
    user.click_point("j10");
    drop_on(user, make_file("bad.sgf", "(;GM[4]\nSZ[99];B[aa])"));
    user.click("accept");  // To drop the variation.
    user.await_text("cause", "bad.sgf:2: ");
    drop_on(user, folder.path());
    user.await_text("cause", "is not a file");
    user.click("back");
    EXPECT_EQ(user.moves(), "h8 i9 j10");
}

TEST_F(GameFiles, AGameUnderWayIsSavedWithItsOpening) {
    User both({});
    both.click("local");
    both.select("opening", "Swap2");
    both.click("accept");
    play(both, both, "h8 i9 j8");
    both.click("choose_white");
    play(both, both, "c3");
    both.choose_from_menu("&Save the game…");
    both.click("accept");
    both.choose_file(folder.filePath("ours"));
    both.await_text("notice", "Saved ours.sgf");

    const record::Record saved = read_back("ours.sgf");
    EXPECT_EQ(saved.moves, moves("h8 i9 j8 c3"));
    EXPECT_EQ(saved.opening.at(3), Deed(action::Choose{Option::white}));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"ours.sgf"});
}

TEST_F(GameFiles, AFormatThatCannotHoldTheGameSaysSo) {
    const User user({make_file("a.sgf", "(;GM[4]RU[renju];B[hh];W[aa];B[ih];W[ac];B[jj];W[ae];B[];W[oo])")});
    user.click("save");
    user.select("format", "PSQ");
    user.await_text("save_notes", "pass");
    EXPECT_FALSE(user.can_use("accept"));

    user.select("format", "Move list");
    user.click("accept");
    user.choose_file(folder.filePath("gone/b.txt"));
    user.await_text("save_notes", "could not be written");
    user.click("accept");
    user.choose_file(folder.filePath("b.txt"));
    user.await_text("notice", "Saved b.txt");
    EXPECT_EQ(read_back("b.txt").moves, read_back("a.sgf").moves);
}

}  // namespace
}  // namespace gomoku::test
