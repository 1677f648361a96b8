#include "client/desktop/language.hpp"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "client/files/files.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

using desktop::Language;
using desktop::RulesWording;
using desktop::Wording;

TEST(Language, FollowsTheSystem) {
    EXPECT_EQ(desktop::language_for(QLocale("zh_CN")), Language::chinese);
    EXPECT_EQ(desktop::language_for(QLocale("zh_SG")), Language::chinese);
    EXPECT_EQ(desktop::language_for(QLocale("de_DE")), Language::english);
}

TEST(Language, SwitchesInTheMiddleOfAGameAndIsRemembered) {
    User user({"--local"});
    play(user, user, "h8");
    user.choose_from_menu("简体中文");
    user.await_text("headline", "轮到白方");
    EXPECT_EQ(user.moves(), "h8");
    const QRegularExpression english_word("[a-z]{3}");
    for (const QWidget* widget : user.window().findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        EXPECT_FALSE(widget->isVisible() && text.contains(english_word)) << text.toStdString();
    }
    EXPECT_EQ(User({"--local"}).text("headline"), "轮到黑方");

    user.choose_from_menu("English");
    user.await_text("headline", "White to play");
}

TEST(Texts, KeepWhatLooksLikeABlankInAValue) {
    desktop::use_language(Language::chinese);
    EXPECT_EQ(desktop::t("{one} vs {other}", {{"one", "{other} %1"}, {"other", "{one}"}}), "{other} %1 对 {one}");
}

TEST(Texts, KeepTheirMnemonicsAndTellMeaningsApart) {
    desktop::use_language(Language::chinese);
    EXPECT_EQ(desktop::t("&Open a file…"), "打开棋谱(&O)…");
    EXPECT_EQ(desktop::t("L&eave"), "离开(&E)");
    EXPECT_EQ(desktop::t("&Game|menu"), "游戏(&G)");
    EXPECT_EQ(desktop::t("&Draw"), "求和(&D)");
    EXPECT_EQ(desktop::t("Draw|result"), "和棋");

    desktop::use_language(Language::english);
    EXPECT_EQ(desktop::t("&Game|menu"), "&Game");
    EXPECT_EQ(desktop::t("Draw|result"), "Draw");
}

TEST(Texts, OfARecordAreTranslatedWithTheirValues) {
    desktop::use_language(Language::chinese);
    const record::Note warning = files::read_bytes("h8 i9 h8").warnings.at(0);
    EXPECT_EQ(warning.text, "move 3 (h8) is illegal: the point is taken; this last move is left out");
    EXPECT_EQ(desktop::translated(files::located("{note}.txt", warning)),
              "{note}.txt:1：第 3 手（h8）不合规则：该点已有棋子；这最后一手已略去");
}

TEST(Wording, HasAChineseSentenceForEachRefusal) {
    desktop::use_language(Language::chinese);
    for (const auto& [code, word] : names<proto::ErrorCode>) {
        const QString sentence = Wording::error({code, "some new and damaged cause"});
        EXPECT_FALSE(sentence.isEmpty() || sentence.contains(QRegularExpression("[a-z]"))) << word;
    }
}

TEST(Wording, TellsTheCausesOfARefusalApart) {
    const proto::Error error{proto::ErrorCode::unavailable, "the server has no space for a room"};
    desktop::use_language(Language::chinese);
    EXPECT_THAT(Wording::error(error).toStdString(), testing::EndsWith("（服务器的房间已满）"));
    desktop::use_language(Language::english);
    EXPECT_THAT(Wording::error(error).toStdString(), testing::EndsWith(" (the server has no space for a room)"));
}

TEST(Wording, ShowsWhatItDoesNotKnowAsItCame) {
    desktop::use_language(Language::english);
    proto::RoomState room{.status = Status::finished, .seats = {proto::Occupant{}, proto::Occupant{}}};
    room.settings.rule = proto::Open<Rule>::from_word("pente");
    room.result = proto::ResultState{.reason = proto::Open<Reason>::from_word("earthquake")};
    EXPECT_EQ(RulesWording::settings(room.settings), "pente · 15×15");
    EXPECT_EQ(Wording::detail(room, Seat::first), "earthquake");
    EXPECT_EQ(Wording::error({proto::Open<proto::ErrorCode>::from_word("asleep"), "go away"}),
              "The server refused: go away");
}

}  // namespace
}  // namespace gomoku::test
