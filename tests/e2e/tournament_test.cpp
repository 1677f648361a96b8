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
    desktop::Profile("").set_server("");
    for (const OpeningLine& line : opening_lines()) {
        SCOPED_TRACE(line.turns);
        const User user({});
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
    seat_bo().await_text("settings", "Renju · Taraguchi-10 · 15×15 · 10 min + 5 s · Fouls lose · No undo");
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
    desktop::Profile("").set_server("");
    User user({});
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

TEST_F(TwoAtATournament, WhoeverDecidesInSoosyrvIsToldOfTheFifthMovesAndTheSwap) {
    ada.click("create");
    fill_in(ada, Rule::renju, Opening::soosyrv8);
    seat_bo();
    const User cy({server.address(), "--name", "Cy", "--watch", ada.room_code()});
    cy.await_text("headline", "Ada's turn");
    for (const char* point : {"h8", "h9", "h10"}) take(ada, point);
    for (const char* what : {"white", "h7"}) take(*bo, what);
    EXPECT_FALSE(ada.sees("notice")) << "the colours were kept";
    bo->await_text("instruction", "Your opponent may then swap colours.");
    take(*bo, "5");
    ada.await_text("instruction", "Choose your colour (Black moves next).\nFifth moves that Black must propose: 5.");
    cy.await_text("detail", "Fifth moves that Black must propose: 5.");

    take(ada, "white");
    bo->await_text("notice", "Colours swapped: you now play black.");
    ada.await_text("notice", "Colours swapped: you now play white.");
    cy.await_text("notice", "Colours swapped: Bo now plays black.");
}

TEST_F(TwoAtATournament, MarkedFifthMovesAndAnUnsentLineOutlastAChangeOfLanguage) {
    ada.click("create");
    fill_in(ada, Rule::renju, Opening::rif);
    seat_bo();
    for (const char* point : {"h8", "h9", "h10"}) take(ada, point);
    for (const char* what : {"white", "h7"}) take(*bo, what);
    ada.await_text("propose", "0 of 2");
    ada.click_point("g8");
    ada.type("chat_input", "one moment");
    ada.click("step_back");
    ada.choose_from_menu("简体中文");
    ada.await_text("leave", "离开");
    EXPECT_EQ(ada.moves(), "h8 h9 h10");
    ada.click("step_live");
    EXPECT_EQ(ada.board().view().proposed, points("g8"));
    EXPECT_EQ(ada.text("chat_input"), "one moment");
}

TEST_F(TwoAtATournament, TheFoulThatLostIsNamedInTheRoomAndInItsReplay) {
    ada.click("create");
    ada.select("rule", "Renju");
    ada.select("fouls", "Unmarked");
    play(ada, seat_bo(), "h8 a1 i8 a3 j9 a5 j10 a7 j8");
    for (const bool in_replay : {false, true}) {
        if (in_replay) {
            ada.click("replay");
            ada.await_usable("slider");
        }
        EXPECT_EQ(ada.text("headline"), "Bo wins");
        EXPECT_EQ(ada.text("detail"), "Black played a forbidden move: two open threes at once.");
    }
}

TEST(Tournament, AtOneComputerTheTurnsCapAndAFoulAreNamed) {
    desktop::Profile("").set_server("");
    User user({});
    user.click("local");
    user.select("rule", "Renju");
    user.select("fouls", "Unmarked");
    user.window().findChild<QDoubleSpinBox*>("minutes")->setValue(10);
    user.window().findChild<QSpinBox*>("per_turn")->setValue(3);
    user.click("accept");
    play(user, user, "h8 a1 i8 a3 j9 a5 j10 a7 j8");
    EXPECT_EQ(user.text("detail"), "Black played a forbidden move: two open threes at once.");
    user.click("replay");
    user.click("try");
    user.click_point("j8");
    EXPECT_EQ(user.text("detail"), "Black played a forbidden move: two open threes at once.");
    user.click("back");

    user.click("undo");
    user.await_text("headline", "White wins");
    EXPECT_EQ(user.text("detail"), "Black went over the limit for one turn.");
}

}  // namespace
}  // namespace gomoku::test
