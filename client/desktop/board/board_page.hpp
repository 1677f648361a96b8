#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QTimer>

#include "client/desktop/board/board_widget.hpp"

namespace gomoku::desktop {

/// The frame of a page that is about one game: the board, a panel on its right, and perhaps a column on its left.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    void set_board_options(BoardOptions options) { board_->set_options(options); }

    /// Gives the widget a column of its own, or in a narrow window a place in the panel, above its last `rows_below`.
    void set_aside(QWidget* aside, int rows_below);

    /// Shows a line of text for a few seconds.
    void notify(const QString& text);

protected:
    BoardPage();

    BoardWidget* board() const { return board_; }
    QVBoxLayout* panel() const { return panel_; }

    /// Adds the labels to the panel, with the place for notices under them.
    void add_status(std::initializer_list<QLabel*> labels);
    void drop_notice() { notice_->hide(); }

    /// Says why the stone in hand cannot go there.
    void explain_bar(Point point);

    void resizeEvent(QResizeEvent* event) override;

private:
    void place_aside();

    BoardWidget* board_;
    QHBoxLayout* columns_;
    QVBoxLayout* panel_;
    QWidget* aside_ = nullptr;
    int rows_below_aside_ = 0;
    QLabel* notice_;
    QTimer notice_expiry_;
};

}  // namespace gomoku::desktop
