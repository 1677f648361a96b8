#pragma once

#include <QFrame>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

#include "client/desktop/look/settling_timer.hpp"
#include "proto/message.hpp"

namespace gomoku::desktop {

/// What this window's player is to do in an opening or a pause, with the buttons for it. Otherwise hidden.
class TurnBar : public QFrame {
    Q_OBJECT

public:
    TurnBar();

    void show_room(const proto::Snapshot& room, proto::Permissions may);

    /// The fifth moves that are marked, but not yet proposed. They last for the turn.
    const std::vector<Point>& draft() const { return draft_; }
    void set_draft(std::vector<Point> draft) { draft_ = std::move(draft); }

    /// Marks the point, or unmarks it. False if as many are marked as may be.
    bool toggle(Point point);

signals:
    /// For the turn or the pause that is shown.
    void acted(const gomoku::proto::request::Play& play);

    /// The user wants swap openings explained.
    void lesson_requested();

private:
    void build_buttons(const proto::RoomState& state);
    void enable_buttons();
    QPushButton* add_button(const QString& text, const QString& name, int columns, std::function<void()> on_click);

    QLabel* text_;
    QGridLayout* buttons_;
    QPushButton* lesson_;
    QPushButton* propose_ = nullptr;
    std::pair<TurnId, bool> built_for_;  ///< The turn, and whether it was paused.
    std::vector<Point> draft_;
    int fifths_ = 0;
    bool may_act_ = true;            ///< False in a pause that this player cannot end.
    bool had_other_prompt_ = false;  ///< An offer, a claim or a pause, whose buttons stand about here.
    SettlingTimer settling_;
};

}  // namespace gomoku::desktop
