#pragma once

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include "client/desktop/board/board_widget.hpp"

namespace gomoku::desktop {

/// The frame of a page that is about one game: the board, a panel on its right, and perhaps a column on its left.
class BoardPage : public QWidget {
    Q_OBJECT

public:
    enum class Aside : std::uint8_t { scrolls, pinned };

    void set_board_options(BoardOptions options) { board_->set_options(options); }

    /// Gives the widget a column of its own, or in a narrow window a place at the panel's end.
    void set_aside(QWidget* aside, Aside kind);

    /// Puts the widget above the panel, where it is always in view.
    void pin_above(QWidget* widget) { side_->insertWidget(0, widget); }

    /// Shows a line of text for a few seconds.
    void notify(const QString& text);

signals:
    /// `lesson` is its name in the web page's course, such as "fouls".
    void lesson_requested(const QString& lesson);

protected:
    BoardPage();

    BoardWidget* board() const { return board_; }

    /// It scrolls where the window is too low for it.
    QVBoxLayout* panel() const { return panel_; }
    void pin_below(QLayout* footer) { side_->addLayout(footer); }

    /// Scrolls the panel, if need be, to that part of it.
    void reveal(QWidget* part);

    /// Adds the labels to the panel, with the place for notices under them.
    void add_status(std::initializer_list<QLabel*> labels);

    /// A notice that stays for its whole time, whatever is played meanwhile.
    void announce(const QString& text);
    void drop_notice();

    /// Says why the stone in hand cannot go there.
    void explain_bar(Point point);

    /// The status offers the lesson on fouls while it tells of a game that one has decided.
    void note_result(const std::optional<proto::ResultState>& result);

    void resizeEvent(QResizeEvent* event) override;

private:
    void hide_notice();
    void place_aside();
    void catch_focus(QWidget* from, QWidget* to);

    BoardWidget* board_;
    QHBoxLayout* columns_;
    QVBoxLayout* side_;
    QVBoxLayout* panel_;
    QScrollArea* scroll_;
    QWidget* aside_ = nullptr;
    Aside aside_kind_ = Aside::scrolls;
    QLabel* notice_;
    QPushButton* foul_lesson_;
    bool is_lost_by_foul_ = false;
    bool is_announcement_ = false;
    QTimer notice_expiry_;
};

}  // namespace gomoku::desktop
