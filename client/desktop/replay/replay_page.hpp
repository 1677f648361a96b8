#pragma once

#include <QAction>
#include <QPushButton>

#include "client/desktop/board/board_page.hpp"
#include "client/desktop/link/link.hpp"
#include "client/desktop/link/thinker.hpp"
#include "client/desktop/replay/viewer.hpp"

class QShortcut;

namespace gomoku::desktop {

class AnalysisPanel;
class EditBar;
class MoveList;
class NotesPanel;
class PlayerCard;
class ReviewPanel;

/// Steps through the viewer's game, and lets the user edit it and ask the computer about it.
class ReplayPage : public BoardPage {
    Q_OBJECT

public:
    /// `move_numbers` is the menu's switch, which the page shows too. Precondition: the viewer has a replay.
    ReplayPage(Viewer& viewer, QAction& move_numbers, const Pace& pace);

    /// Names the way back as one to that room, and says what is waiting there.
    void show_room_behind(const Link& link);

    void stop_thinking() { thinker_.stop(); }

    /// For when the viewer has moved on, so that no answer comes for a replay that is gone.
    void stop_all_work();

    /// While the user competes, the computer neither advises nor plays, and the page says why.
    void set_competing(bool is_competing);

    /// If it is playing, and it is its turn.
    void let_computer_answer();

signals:
    void save_requested();
    void link_requested();

    /// The user has asked for analysis, a review or the computer as an opponent.
    void advice_requested();

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QLayout* build_header();
    void build_aside();
    QWidget* build_copy_buttons();
    QLayout* build_buttons();
    QLayout* build_footer(QAction& move_numbers);
    void add_keys();

    Replay& replay() const { return viewer_.replay().value(); }
    Study& study() const { return replay().study(); }
    void show_game();
    void show_origin();
    void show_position();
    void go_to(int step);
    void go_to_node(record::NodeId node);
    void copy_moves();

    // In replay_page_editing.cpp.
    void connect_editing();
    void toggle_editing();
    void take_click(Point point);
    void take_comment(const std::string& comment);
    void switch_variation(int direction);
    void ask_to_cut();
    void set_computer(std::optional<int> level);
    void show_edit(bool has_changed);

    // In replay_page_advice.cpp.
    QLayout* build_advice_buttons();
    void connect_advice();
    std::optional<Advice> shown_advice() const;
    void toggle_advice(Advice advice);
    void go_to_turning_point();
    void add_variation(record::NodeId from, const std::vector<Point>& line);
    void show_advice();
    void show_board();
    void show_steps();

    Viewer& viewer_;
    PerSeat<PlayerCard*> cards_;
    MoveList* moves_;
    NotesPanel* notes_;
    EditBar* edit_bar_;
    AnalysisPanel* analysis_;
    ReviewPanel* review_;
    QLabel* refusal_;
    QLabel* title_;
    QLabel* settings_;
    QLabel* headline_;
    QLabel* detail_;
    QLabel* clocks_;
    QLabel* fault_;
    QLabel* choices_;
    QLabel* call_;
    QWidget* aside_ = nullptr;
    bool has_file_panel_ = false;
    bool is_competing_ = false;
    QPushButton* analyse_button_ = nullptr;
    QPushButton* review_button_ = nullptr;
    QWidget* copies_ = nullptr;
    QPushButton* try_ = nullptr;
    QPushButton* copy_link_ = nullptr;
    QPushButton* back_ = nullptr;
    std::vector<QShortcut*> arrows_;
    int wheel_turn_ = 0;  ///< Less than a notch, which a touchpad gives.
    Thinker thinker_;
};

}  // namespace gomoku::desktop
