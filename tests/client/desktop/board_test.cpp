#include <QTest>
#include <cmath>

#include <gmock/gmock.h>

#include "client/desktop/board/board_widget.hpp"
#include "tests/support/points.hpp"

namespace gomoku::test {
namespace {

using desktop::BoardGeometry;
using desktop::BoardView;

TEST(BoardGeometry, GivesTheNearestIntersectionWithinHalfACellAndNothingOutside) {
    for (const qreal ratio : {1.0, 1.25, 1.5, 2.0}) {
        for (int lines = min_board_size; lines <= max_board_size; ++lines) {
            const BoardGeometry geometry({701, 533}, lines, ratio);
            const auto near = [&](Point point, qreal right, qreal up) {
                return geometry.point_at(geometry.center_of(point) + QPointF(right, -up) * geometry.cell());
            };
            const Point corner{lines - 1, lines - 1};
            EXPECT_EQ(near({0, 0}, -0.49, -0.49), (Point{0, 0}));
            EXPECT_EQ(near({0, 0}, 0.51, 0.49), (Point{1, 0}));
            EXPECT_EQ(near(corner, 0.49, 0.49), corner);
            EXPECT_FALSE(near({0, 0}, -0.51, 0));
            EXPECT_FALSE(near({0, 0}, 0, -0.51));
            EXPECT_FALSE(near(corner, 0.51, 0));
            EXPECT_FALSE(near(corner, 0, 0.51));
        }
    }
}

class Board : public testing::Test {
protected:
    Board() {
        QObject::connect(&board, &desktop::BoardWidget::point_chosen, [this](Point point) { chosen.push_back(point); });
        board.resize(601, 577);
        board.set_view(position);
        board.show();
    }

    QPoint place_of(const std::string& point) { return board.board_geometry().center_of(at(point)).toPoint(); }
    void click(const std::string& point) { QTest::mouseClick(&board, Qt::LeftButton, {}, place_of(point)); }

    void press(std::initializer_list<Qt::Key> keys) {
        for (const Qt::Key key : keys) QTest::keyClick(&board, key);
    }

    QImage picture_around(const std::string& point) {
        return board.grab(QRect(place_of(point) - QPoint(12, 12), QSize(24, 24))).toImage();
    }

    BoardView position{.moves = {at("h8"), at("i9")}, .in_hand = Color::black};
    desktop::BoardWidget board;
    std::vector<Point> chosen;
};

TEST_F(Board, TakesLeftClicksOnEmptyPointsOnMyTurn) {
    click("a1");
    click("h8");
    click("o15");
    QTest::mouseClick(&board, Qt::RightButton, {}, place_of("c3"));
    QTest::mouseClick(&board, Qt::LeftButton, {}, QPoint(3, 3));
    position.in_hand.reset();
    board.set_view(position);
    click("b2");
    EXPECT_EQ(chosen, points("a1 o15"));
}

TEST_F(Board, CanAskForASecondClick) {
    board.set_options({.confirm_clicks = true});
    click("a1");
    click("b2");
    press({Qt::Key_Escape});
    click("b2");
    EXPECT_EQ(chosen, points(""));
    click("b2");
    EXPECT_EQ(chosen, points("b2"));
}

TEST_F(Board, IsPlayedByKeyboardAlone) {
    press({Qt::Key_Space, Qt::Key_Left, Qt::Key_Return, Qt::Key_Up, Qt::Key_Up, Qt::Key_Right, Qt::Key_Space});
    for (int count = 0; count < 20; ++count) press({Qt::Key_Down});
    press({Qt::Key_Enter});
    EXPECT_EQ(chosen, points("g8 h10 h1"));
}

TEST_F(Board, ShowsAGhostOnlyWhereAClickWouldPlay) {
    const QImage plain = picture_around("c3");
    const QPoint place = place_of("c3");
    QMouseEvent hover(QEvent::MouseMove, place, board.mapToGlobal(place), Qt::NoButton, {}, {});
    QCoreApplication::sendEvent(&board, &hover);
    EXPECT_NE(picture_around("c3"), plain);
    position.in_hand.reset();
    board.set_view(position);
    EXPECT_EQ(picture_around("c3"), plain);
}

TEST_F(Board, MarksJustTheStonesThatAnUndoWouldTake) {
    const QImage first = picture_around("h8");
    const QImage last = picture_around("i9");
    position.undo_plies = 1;
    board.set_view(position);
    EXPECT_EQ(picture_around("h8"), first);
    EXPECT_NE(picture_around("i9"), last);
}

TEST_F(Board, DrawsEveryLineSharp) {
    const BoardGeometry geometry = board.board_geometry();
    const qreal ratio = geometry.pixel_ratio();
    const QImage image = board.grab().toImage();
    const int row = qRound((geometry.center_of({0, 1}).y() - geometry.cell() / 2) * ratio);
    int inked = 0;
    for (auto x = static_cast<int>(geometry.center_of({0, 0}).x() * ratio) - 4;
         x < geometry.center_of({14, 0}).x() * ratio + 4; ++x) {
        const int red = qRed(image.pixel(x, row));
        EXPECT_TRUE(red < 80 || red > 190) << "pixel " << x << " is neither ink nor wood";
        if (red < 80) ++inked;
    }
    EXPECT_EQ(inked, (15 + 2) * qRound(geometry.line_width() * ratio)) << "fifteen lines, the outer two doubled";
}

}  // namespace
}  // namespace gomoku::test
