// Analysing a position and reviewing a game, with no server.

#include <QApplication>
#include <QClipboard>
#include <QTableWidget>
#include <QTest>

#include "client/desktop/analysis/chance_views.hpp"
#include "client/desktop/analysis/retry.hpp"
#include "tests/e2e/club_windows.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

using testing::AnyOf;
using testing::IsEmpty;

/// Black's seventh move ignores an open three.
constexpr const char* lost_by_a1 = "h8 i9 g9 i7 g8 i8 a1 i10 i11 i6";

void paste_record(User& user, const QString& text) {
    QApplication::clipboard()->setText(text);
    user.choose_from_menu("&Paste moves or a game's link");
    user.await_text("replay_title", "Pasted text");
}

class Analysing : public testing::Test {
protected:
    static QStringList without_a_server() {
        desktop::Profile("").set_server("");
        return {};
    }

    const desktop::BoardView& view() const { return user.board().view(); }

    void review(const QString& record) {
        paste_record(user, record);
        user.click("review");
        user.await_usable("chance_graph");
    }

    User user{without_a_server()};
};

TEST_F(Analysing, ShowsAForcedWinAsNumberedStonesAndAddsItAsAVariation) {
    paste_record(user, "(;AB[hh][ih][jh]AW[aa][ac][ae]PL[B])");
    user.click("analyse");
    user.await_text("verdict", "Black has a forced win, by a chain of fours.");
    const std::vector<Point> proof = view().foreseen;
    EXPECT_THAT(proof.at(0), AnyOf(at("g8"), at("k8")));
    EXPECT_EQ(user.await_usable("chance_bar")->accessibleName(), "Chances: Black 100%, White 0%");

    user.click("add_line");
    EXPECT_EQ(user.text("headline"), "Variation: White to play");
    user.await_text("verdict", "Black has a forced win");
    user.click("analyse");
    EXPECT_THAT(view().foreseen, IsEmpty());
    user.press("End");
    EXPECT_EQ(view().moves, std::vector<Move>(proof.begin(), proof.end()));
}

TEST_F(Analysing, FollowsThePositionAndClaimsNoWinWithoutAProof) {
    paste_record(user, lost_by_a1);
    user.click("analyse");
    EXPECT_EQ(user.text("verdict"), "The game is over here. Step back to analyse it.");
    for (const char* key : {"Left", "Home", "Right"}) user.press(key);
    user.await_text("verdict", "The best moves for White:");
    EXPECT_THAT(view().foreseen, IsEmpty());
    ASSERT_EQ(view().hints.size(), 3U);

    const Point best = view().hints.front().at;
    user.click("suggestion");
    EXPECT_EQ(view().foreseen.at(0), best);
    EXPECT_EQ(user.text("verdict"), "Play may go on like this, but it is not forced.");
}

TEST(Retry, OfAMissedWinPraisesOnlyAWin) {
    const analysis::Remark remark{0, analysis::Lapse::missed_win, at("h8"), analysis::Win{.line = {at("h8")}}};
    const desktop::ReviewedLine line{Game::restore({}, {}, moves("a1"), std::nullopt).value(),
                                     std::vector<record::NodeId>(2), analysis::Review{{1, 0.5}, {remark}}};
    desktop::Retry retry(line, remark);
    const auto verdict_on = [&](const char* move) {
        retry.try_move(at(move));
        retry.take_answer({.chance = 0.02});
        return retry.verdict().toStdString();
    };
    EXPECT_EQ(verdict_on("i9"), "No forced win was found after I9. Try another.");
    EXPECT_EQ(verdict_on("h8"), "Well done: H8 is a forced win.");
}

TEST_F(Analysing, LeadsFromALostGameToItsLosingMoveAndABetterOne) {
    const User pair({"--local"});
    play(pair, pair, lost_by_a1);
    pair.click("review");
    pair.await_text("remark", "The turning point: A1 lets White win by force.");
    EXPECT_EQ(pair.moves(), "h8 i9 g9 i7 g8 i8 a1");
    EXPECT_THAT(pair.board().view().foreseen.at(0), AnyOf(at("i6"), at("i10")));
    EXPECT_EQ(dynamic_cast<QTableWidget&>(*pair.await_usable("moves")).item(3, 0)->text(), "7.  A1 ??");
    const Point better = pair.board().view().better.value();
    EXPECT_THAT(better, AnyOf(at("i6"), at("i10")));

    pair.click("try_again");
    EXPECT_EQ(pair.moves(), "h8 i9 g9 i7 g8 i8");
    EXPECT_EQ(pair.board().view().better, std::nullopt);
    pair.click_point("o1");
    pair.await_text("remark", "O1 lets White win by force. Try another.");
    pair.click_point(to_string(better));
    pair.await_text("remark", "Well done");

    auto& graph = dynamic_cast<desktop::ChanceGraph&>(*pair.await_usable("chance_graph"));
    QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.point_of(2).toPoint());
    EXPECT_EQ(pair.moves(), "h8 i9");
    pair.click("back");
    pair.await_usable("new_game");  // A try is no change that would have to be saved.
}

TEST_F(Analysing, AReviewStartsFromSetupStonesAndEndsAtAFive) {
    review("(;AW[hh:kh]AB[gh][aa:ad]PL[W];W[oo];B[ae];W[om];B[oa])");
    EXPECT_EQ(user.text("remark"), "The turning point: O1 lets Black win by force, where L8 was a forced win.");
    EXPECT_EQ(view().foreseen, points("a11"));
    user.click("other_proof");
    EXPECT_EQ(user.moves(), "");
    EXPECT_EQ(view().foreseen, points("l8"));

    user.press("End");
    EXPECT_EQ(user.text("remark"), "Marked moves: Black 0, White 1");
    user.click("analyse");
    user.await_text("verdict", "The game is over here.");
}

TEST_F(Analysing, AReviewFitsTheSmallestWindowAndLastsAsLongAsItsMoves) {
    review(lost_by_a1);
    user.window().resize(1, 1);
    for (const auto& [language, word] : {std::pair{"简体中文", "转折点"}, {"English", "The turning point"}}) {
        user.choose_from_menu(language);
        user.await_text("remark", word);
        wait_until([&] {
            return std::ranges::all_of(
                std::array{"chance_graph", "remark", "try_again", "add_line", "step_back", "save"},
                [&](const char* part) { return user.sees_whole(part); });
        });
    }

    user.click("try");
    user.click("cut");
    user.click("accept");
    user.click("review");
    EXPECT_TRUE(user.sees("review_progress"));
    user.await_usable("chance_graph");
    EXPECT_FALSE(user.text("remark").contains("A1"));
}

class FairAnalysis : public testing::Test {
protected:
    void expect_refusals() {
        paste_record(ada, lost_by_a1);
        ada.press("Left");
        for (const char* button : {"review", "analyse"}) {
            ada.click(button);
            ada.await_text("competing", "Finish your rated or tournament game first.");
            EXPECT_FALSE(ada.sees("verdict") || ada.sees("remark"));
            EXPECT_THAT(ada.board().view().foreseen, IsEmpty());
        }
    }

    void expect_analysis() const {
        ada.await_text("verdict", "White has a forced win");
        EXPECT_FALSE(ada.sees("competing"));
    }

    ServerProcess server;
    User ada{{server.address(), "--name", "Ada"}};
    Elsewhere bo{server, "Bo"};
};

TEST_F(FairAnalysis, IsOffUntilARatedGameIsOver) {
    create_account(ada, "Ada");
    ada.click("create");
    QTest::keyClick(ada.await_usable("rated"), Qt::Key_Space);
    ada.click("accept");
    ASSERT_EQ(bo.ask({{"type", "join"}, {"room", ada.room_code().toStdString()}}), "ok");
    ada.await_usable("abort");
    expect_refusals();

    ASSERT_EQ(bo.ask({{"type", "abort"}}), "ok");
    expect_analysis();
}

TEST_F(FairAnalysis, IsOffForAPlayerWhoHasLeftTheBoardOfATournament) {
    ASSERT_EQ(bo.ask({{"type", "create_tournament"}, {"name", "Cup"}, {"system", "swiss"}, {"rounds", 1}}), "ok");
    const std::string id = bo.last("tournament")["tournament"]["id"];
    ASSERT_EQ(bo.ask({{"type", "enter_tournament"}, {"tournament", id}}), "ok");
    ada.await_text("connection", "Connected");
    QApplication::clipboard()->setText("http://" + server.address() + "/t/" + QString::fromStdString(id));
    ada.choose_from_menu("&Paste moves or a game's link");
    ada.click("enter");
    ada.await_text("my_entry", "You have entered.");
    ASSERT_EQ(bo.ask({{"type", "pair_round"}, {"tournament", id}}), "ok");
    ada.await_text("room_title", "Round 1");
    ASSERT_EQ(bo.ask({{"type", "join"}, {"room", bo.last("paired")["room"]}}), "ok");
    ada.await_usable("resign");
    ada.click("leave");
    ada.click("accept");
    expect_refusals();

    ASSERT_EQ(bo.ask({{"type", "resign"}}), "ok");
    expect_analysis();
}

}  // namespace
}  // namespace gomoku::test
