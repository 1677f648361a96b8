// Openings, fouls and clocks, by clicks in real client windows.

#include <QDoubleSpinBox>

#include <gmock/gmock.h>

#include "client/desktop/rules_wording.hpp"
#include "tests/support/openings.hpp"
#include "tests/support/points.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using desktop::RulesWording;

/// Takes one turn of an OpeningLine.
void take(const User& user, const QString& what) {
    if (what.front().isDigit()) {
        user.click("declare_" + what);
    } else if (!what.back().isDigit()) {
        user.click("choose_" + what);
    } else {
        wait_until([&] { return user.board().view().in_hand.has_value(); });
        const bool is_proposal = user.sees("propose");
        for (const QString& point : what.split(',')) user.click_point(point.toStdString());
        if (is_proposal) {
            user.click("propose");
        } else {
            wait_until([&] { return user.moves().ends_with(what.toStdString()); });
        }
    }
}

void fill_in(const User& user, Rule rule, Opening opening) {
    user.select("rule", RulesWording::rule(rule));
    user.select("opening", RulesWording::opening(opening));
}

TEST(Tournament, EveryOpeningIsPlayedByClicks) {
    const ServerProcess server;
    for (const OpeningLine& line : opening_lines()) {
        SCOPED_TRACE(line.turns);
        const User ada({server.address(), "--name", "Ada"});
        ada.click("create");
        fill_in(ada, line.rule, line.opening);
        ada.click("accept");
        const User bo({server.address(), "--name", "Bo", "--join", ada.room_code()});
        for (const QString& turn : QString::fromStdString(line.turns).split(' ')) {
            const User& actor = turn.front() == 'A' ? ada : bo;
            actor.await_text("headline", "Your turn");
            EXPECT_EQ(actor.sees("instruction"), !turn.endsWith("c3")) << turn.toStdString();
            const auto sight = [&] {
                return std::tuple(actor.moves(), actor.text("instruction"), actor.text("headline"));
            };
            const auto before = sight();
            take(actor, turn.mid(2));
            wait_until([&] { return sight() != before; });
        }
        (line.ends_as_black == 'A' ? ada : bo).await_text("presence", "Black · you");
        bo.await_moves(ada.moves());
    }
}

TEST(Tournament, EveryOpeningIsPlayedAtOneComputer) {
    for (const OpeningLine& line : opening_lines()) {
        SCOPED_TRACE(line.turns);
        const User user({"127.0.0.1:1"});
        user.click("local");
        fill_in(user, line.rule, line.opening);
        user.click("accept");
        for (const QString& turn : QString::fromStdString(line.turns).split(' ')) take(user, turn.mid(2));
        EXPECT_EQ(user.text("presence"), line.ends_as_black == 'A' ? "Black|White" : "White|Black");
    }
}

class TwoAtATournament : public testing::Test {
protected:
    const User& seat_bo() {
        ada.click("accept");
        return bo.emplace(QStringList{server.address(), "--name", "Bo", "--join", ada.room_code()});
    }

    ServerProcess server;
    User ada{{server.address(), "--name", "Ada"}};
    std::optional<User> bo;
};

TEST_F(TwoAtATournament, TheDialogOffersOnlyWhatGoesTogether) {
    ada.click("create");
    ada.select("size", "20");
    ada.select("opening", "Pro");
    EXPECT_THROW(ada.select("size", "20"), std::runtime_error);
    ada.select("preset", "Renju tournament");
    EXPECT_THROW(ada.select("opening", "Swap"), std::runtime_error);
    EXPECT_THROW(ada.select("size", "19"), std::runtime_error);
    seat_bo().await_text("settings", "Renju · Taraguchi-10 · 15×15 · 10 min + 5 s · No undo");
}

TEST_F(TwoAtATournament, AForbiddenPointIsMarkedAndExplainedAndTwoPassesDraw) {
    ada.click("create");
    ada.select("rule", "Renju");
    play(ada, seat_bo(), "h8 a1 i8 a3 j9 a5 j10 a7");
    EXPECT_TRUE(ada.board().view().forbidden.contains(at("j8")));
    ada.click_point("j8");
    EXPECT_EQ(ada.text("notice"), "J8 is forbidden to black: two open threes at once.");
    for (const User* user : {&ada, &*bo}) {
        user->click("pass");
        user->click("accept");
    }
    ada.await_text("detail", "Both players passed");
}

TEST_F(TwoAtATournament, SymmetricFifthMovesCannotBothBeMarked) {
    ada.click("create");
    fill_in(ada, Rule::renju, Opening::rif);
    seat_bo();
    for (const char* point : {"h8", "h9", "h10"}) take(ada, point);
    for (const char* what : {"white", "h7"}) take(*bo, what);
    ada.await_text("propose", "0 of 2");
    for (const char* point : {"g8", "i8"}) ada.click_point(point);
    ada.await_text("notice", "symmetric");
    take(ada, "i9");
    wait_until([&] { return bo->board().view().proposed == points("g8 i9"); });
}

TEST_F(TwoAtATournament, APauseHoldsTheBoardUntilOneResumes) {
    ada.click("create");
    ada.select("preset", "Gomoku tournament");
    seat_bo();
    take(ada, "h8");
    bo->await_text("clock", "9:5");
    bo->click("pause");
    ada.click("accept_offer");
    ada.await_text("headline", "Paused");
    EXPECT_FALSE(ada.board().view().in_hand);
    bo->click("resume");
    take(ada, "h9");
}

TEST(Tournament, AClockAtOneComputerWarnsAndEndsTheGame) {
    User user({"127.0.0.1:1"});
    std::vector<desktop::Sound> heard;
    QObject::connect(&user.window(), &desktop::MainWindow::sound_wanted, [&](auto sound) { heard.push_back(sound); });
    user.click("local");
    user.window().findChild<QDoubleSpinBox*>("minutes")->setValue(0.1);
    user.click("accept");
    play(user, user, "h8 i9");
    user.await_text("detail", "Black ran out of time");
    EXPECT_THAT(user.text("clock").toStdString(), testing::StartsWith("0:00.0|"));
    EXPECT_THAT(heard, testing::Contains(desktop::Sound::low_time));
}

}  // namespace
}  // namespace gomoku::test
