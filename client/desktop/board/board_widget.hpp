#pragma once

#include <QPixmap>
#include <QWidget>

#include "client/desktop/board/board_geometry.hpp"
#include "client/desktop/board/board_view.hpp"
#include "client/desktop/profile.hpp"

namespace gomoku::desktop {

/// Draws a position, and turns clicks and keys into points. It judges nothing.
class BoardWidget : public QWidget {
    Q_OBJECT

public:
    explicit BoardWidget(QWidget* parent = nullptr);

    const BoardView& view() const { return view_; }
    void set_view(BoardView view);
    void set_options(BoardOptions options);

    BoardGeometry board_geometry() const { return {size(), view_.size, devicePixelRatioF()}; }

signals:
    /// The user wants the stone in hand on this empty point, or an editor's tool on any.
    void point_chosen(gomoku::Point point);

    /// The same for one that the view marks as not allowed.
    void barred_point_chosen(gomoku::Point point);

    /// The user has chosen a point with no stone in hand.
    void chosen_empty_handed(gomoku::Point point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    bool is_playable(Point point) const;
    void choose(Point point, bool needs_confirmation);
    void move_cursor(int dx, int dy);
    void point_to(std::optional<Point> point, bool by_keyboard);

    BoardView view_;
    BoardOptions options_;
    std::optional<Point> pointed_;  ///< Under the mouse or the keyboard's cursor, whichever moved last.
    bool by_keyboard_ = false;
    std::optional<Point> unconfirmed_;

    QPixmap empty_board_;
    std::optional<BoardGeometry> empty_board_geometry_;
};

}  // namespace gomoku::desktop
