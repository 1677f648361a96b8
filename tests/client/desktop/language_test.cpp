#include "client/desktop/language.hpp"

#include <QRegularExpression>

#include <gmock/gmock.h>

#include "client/desktop/rules_wording.hpp"
#include "client/desktop/wording.hpp"
#include "tests/support/schema.hpp"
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

TEST(Language, EveryTextHasItsChinese) {
    EXPECT_THAT(read_project_file("client/desktop/i18n/gomoku_zh_CN.ts"),
                testing::AllOf(testing::HasSubstr("<translation>"), testing::Not(testing::HasSubstr("unfinished"))));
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
