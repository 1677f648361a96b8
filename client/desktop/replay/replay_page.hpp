#pragma once

#include <QAction>
#include <QPushButton>

#include "client/desktop/board/board_page.hpp"
#include "client/desktop/link/link.hpp"
#include "client/desktop/replay/viewer.hpp"

class QShortcut;

namespace gomoku::desktop {

class MoveList;
class PlayerCard;

/// Steps through the viewer's game, and lets the user branch off from it.
class ReplayPage : public BoardPage {
    Q_OBJECT

public:
    /// `move_numbers` is the menu's switch, which the page shows too. Precondition: the viewer has a replay.
    ReplayPage(Viewer& viewer, QAction& move_numbers);

    /// Names the way back as one to that room, and says what is waiting there.
    void show_room_behind(const Link& link);

signals:
    void save_requested();
    void link_requested();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QLayout* build_header();
    QWidget* build_variation_bar();
    QLayout* build_buttons();
    QLayout* build_footer(QAction& move_numbers);
    void add_keys();

    Replay& replay() const { return viewer_.replay().value(); }
    void show_game();
    void show_origin();
    void show_position();
    void go_to(int position);
    void toggle_trying();
    void try_move(const Move& move);
    void copy_moves();

    Viewer& viewer_;
    PerSeat<PlayerCard*> cards_;
    MoveList* moves_;
    QLabel* title_;
    QLabel* settings_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* fault_;
    QLabel* choices_;
    QLabel* call_;
    QWidget* variation_bar_ = nullptr;
    QPushButton* try_ = nullptr;
    QPushButton* pass_ = nullptr;
    QPushButton* copy_link_ = nullptr;
    QPushButton* back_ = nullptr;
    std::vector<QShortcut*> arrows_;
    int wheel_turn_ = 0;  ///< Less than a notch, which a touchpad gives.
};

}  // namespace gomoku::desktop
