// What stands where in a room's side panel, and where the keyboard goes.

#include <QApplication>
#include <QPushButton>

#include <gtest/gtest.h>

#include "tests/support/server_process.hpp"
#include "tests/support/user.hpp"

namespace gomoku::test {
namespace {

class SidePanel : public testing::Test {
protected:
    SidePanel() {
        ada.click("create");
        ada.select("preset", "Renju tournament");
        ada.click("allow_undo");
        ada.click("accept");
        bo.emplace(QStringList{server.address(), "--name", "Bo", "--join", ada.room_code()});
        ada.await_text("instruction", "first stone");
    }

    void resize_to(QSize size) {
        ada.window().resize(size);
        wait_until([&] { return ada.window().centralWidget()->width() == ada.window().width(); });
    }

    ServerProcess server;
    User ada{{server.address(), "--name", "Ada"}};
    std::optional<User> bo;
};

TEST_F(SidePanel, ShowsTheChatAndLeaveWholeAtAnySizeInBothLanguages) {
    bo->click("draw");
    ada.await_usable("accept_offer");
    for (const auto& [language, word] : {std::pair{"English", "L&eave"}, {"简体中文", "离开"}}) {
        ada.choose_from_menu(language);
        ada.await_text("leave", word);
        for (const QSize size : {QSize(1090, 750), QSize(1, 1)}) {
            resize_to(size);
            for (const char* part : {"chat_log", "chat_input", "mute_chat", "unseat", "leave"})
                EXPECT_TRUE(ada.sees_whole(part)) << part << " in " << language << " at " << size.width();
            EXPECT_LE(ada.place_of("abort").right(), ada.place_of("leave").right()) << "the widest row fits";
        }
    }
}

TEST_F(SidePanel, ScrollsToAnOfferThatWouldBeOutOfView) {
    resize_to({1, 1});
    bo->click("draw");
    wait_until([&] { return ada.sees_whole("accept_offer"); });
}

TEST_F(SidePanel, AChoiceThatTakesAnOffersPlaceTakesNoClickAtFirst) {
    ada.click_point("h8");
    wait_until([&] { return bo->sees("choose_white"); });
    EXPECT_TRUE(bo->can_use("choose_white")) << "no offer stood there";
    bo->click("choose_white");
    bo->await_text("instruction", "Place a stone");

    bo->click("draw");
    ada.await_usable("accept_offer");
    bo->click_point("h9");
    wait_until([&] { return ada.sees("choose_black"); });
    EXPECT_FALSE(ada.can_use("choose_black"));
    ada.await_usable("choose_black");

    bo->click("withdraw_offer");
    wait_until([&] { return !ada.sees("accept_offer"); });
    EXPECT_FALSE(ada.can_use("choose_black"));
    ada.click("choose_black");
    ada.await_text("instruction", "Place a stone");
}

TEST_F(SidePanel, FreeingTheSeatAsksAndStandsWhereNoOtherButtonDoes) {
    resize_to({1090, 750});
    const QRect place = ada.place_of("unseat");
    ada.click("unseat");
    ada.click("cancel");
    ada.click_point("h8");
    ada.await_moves("h8");
    ada.click("draw");
    ada.await_usable("withdraw_offer");
    EXPECT_EQ(ada.text("player_name"), "Ada|Bo");
    EXPECT_FALSE(ada.sees("unseat"));
    for (const QPushButton* button : ada.window().findChildren<QPushButton*>()) {
        const QRegion seen = button->visibleRegion().translated(button->mapTo(&ada.window(), QPoint()));
        EXPECT_FALSE(seen.intersects(place)) << button->objectName().toStdString();
    }
}

TEST_F(SidePanel, NeedsNoMoreHeightOnceAnOfferIsWithdrawnThanBeforeIt) {
    const QWidget* content = ada.window().findChild<QPushButton*>("pass")->parentWidget();
    const QWidget* frame = content->parentWidget()->parentWidget();
    const auto has_no_scroll_bar = [&] {
        for (int layer = 0; layer < 8; ++layer)
            QApplication::processEvents();  // Each layout tells the next by an event.
        return content->width() == frame->width();
    };
    const auto fits_at = [&](int height) {
        resize_to({1090, height});
        return has_no_scroll_bar();
    };
    ada.click_point("h8");
    bo->click("choose_white");
    bo->await_text("instruction", "Place a stone");
    bo->click_point("h9");
    ada.await_usable("choose_black");
    int least = 900;
    while (fits_at(least - 4)) least -= 4;
    ASSERT_TRUE(fits_at(900) && fits_at(least));

    bo->click("draw");
    ada.await_usable("accept_offer");
    EXPECT_FALSE(has_no_scroll_bar());
    bo->click("withdraw_offer");
    ada.await_text("notice", "withdrew");
    wait_until([&] { return !ada.sees("notice"); });
    EXPECT_TRUE(has_no_scroll_bar()) << "at " << least;
    EXPECT_TRUE(ada.sees_whole("pass"));
}

TEST_F(SidePanel, TheKeyboardReturnsToTheBoardFromAButtonThatGoes) {
    const auto press_on = [&](const char* name) {
        ada.await_usable(name);
        ada.press("Esc");  // It makes the window the active one.
        ada.await_usable(name)->setFocus();
        ada.press_enter(name);
        wait_until([&] { return !ada.can_use(name); });
        EXPECT_EQ(QApplication::focusWidget(), &ada.board()) << name;
    };
    bo->click("draw");
    press_on("decline_offer");
    press_on("draw");
    press_on("withdraw_offer");
    ada.click_point("h8");
    bo->click("choose_white");
    bo->await_text("instruction", "Place a stone");
    bo->click_point("h9");
    press_on("choose_black");
}

}  // namespace
}  // namespace gomoku::test
