#include "client/desktop/board/board_widget.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <algorithm>

#include "client/desktop/board/board_painter.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent) {
    setObjectName("board");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 360);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(t("Board"));
}

void BoardWidget::set_view(BoardView view) {
    if (view == view_) return;
    if (view.size != view_.size) pointed_.reset();
    if (view.moves != view_.moves || !view.in_hand) unconfirmed_.reset();
    view_ = std::move(view);
    update();
}

void BoardWidget::set_options(BoardOptions options) {
    options_ = options;
    unconfirmed_.reset();
    update();
}

void BoardWidget::paintEvent(QPaintEvent* /*event*/) {
    const BoardGeometry geometry = board_geometry();
    if (empty_board_geometry_ != geometry) {
        empty_board_ = paint_empty_board(geometry, font());
        empty_board_geometry_ = geometry;
    }
    QPainter painter(this);
    painter.drawPixmap(geometry.slab().topLeft(), empty_board_);
    painter.setRenderHint(QPainter::Antialiasing);
    paint_position(painter, geometry, view_, options_.move_numbers);

    if (view_.in_hand && unconfirmed_) paint_ghost(painter, geometry, *unconfirmed_, *view_.in_hand, true);
    if (view_.on_its_way) paint_ghost(painter, geometry, *view_.on_its_way, color_of_move(view_.moves.size()), true);
    if (!pointed_) return;
    const bool is_numbered = std::ranges::count(view_.foreseen, *pointed_) > 0;
    if (view_.in_hand && pointed_ != unconfirmed_ && is_playable(*pointed_) && !is_numbered) {
        paint_ghost(painter, geometry, *pointed_, *view_.in_hand, false);
    }
    if (by_keyboard_ && hasFocus()) paint_cursor(painter, geometry, *pointed_);
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return;
    const auto point = board_geometry().point_at(event->position());
    point_to(point, false);
    if (point) choose(*point, options_.confirm_clicks);
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
    point_to(board_geometry().point_at(event->position()), false);
}

void BoardWidget::leaveEvent(QEvent* /*event*/) {
    if (!by_keyboard_) point_to(std::nullopt, false);
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
        case Qt::Key_Left: move_cursor(-1, 0); break;
        case Qt::Key_Right: move_cursor(1, 0); break;
        case Qt::Key_Up: move_cursor(0, 1); break;
        case Qt::Key_Down: move_cursor(0, -1); break;
        case Qt::Key_Space:
        case Qt::Key_Return:
        case Qt::Key_Enter:
            if (!by_keyboard_ || !pointed_) {
                move_cursor(0, 0);  // The first press only shows where the cursor is.
            } else if (!event->isAutoRepeat()) {
                choose(*pointed_, false);
            }
            break;
        case Qt::Key_Escape:
            unconfirmed_.reset();
            update();
            break;
        default: QWidget::keyPressEvent(event);
    }
}

bool BoardWidget::is_playable(Point point) const {
    return view_.in_hand && !view_.stone_at(point) && !view_.forbidden.contains(point) &&
           std::ranges::count(view_.twins, point) == 0 && (!view_.only || std::ranges::count(*view_.only, point) > 0);
}

void BoardWidget::choose(Point point, bool needs_confirmation) {
    if (!is_playable(point) && !view_.takes_any_point) {
        if (!view_.in_hand) {
            emit chosen_empty_handed(point);
        } else if (!view_.stone_at(point)) {
            emit barred_point_chosen(point);
        }
        return;
    }
    if (needs_confirmation && !view_.picks_freely && unconfirmed_ != point) {
        unconfirmed_ = point;
    } else {
        unconfirmed_.reset();
        emit point_chosen(point);
    }
    update();
}

void BoardWidget::move_cursor(int dx, int dy) {
    const int last = view_.size - 1;
    const Point from = pointed_.value_or(Point{view_.size / 2, view_.size / 2});
    const Point to{std::clamp(from.x + dx, 0, last), std::clamp(from.y + dy, 0, last)};
    point_to(to, true);
    setAccessibleDescription(Wording::move(to));
}

void BoardWidget::point_to(std::optional<Point> point, bool by_keyboard) {
    if (pointed_ == point && by_keyboard_ == by_keyboard) return;
    pointed_ = point;
    by_keyboard_ = by_keyboard;
    update();
}

}  // namespace gomoku::desktop
