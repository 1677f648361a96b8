#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "client/desktop/link/link.hpp"

namespace gomoku::desktop {

/// Counts down while the opponent is offline on their turn, and then offers to end the game. Otherwise hidden.
/// A game that does not count yet can be called off at once.
class ClaimBar : public QFrame {
    Q_OBJECT

public:
    explicit ClaimBar(const Link& link);

    void show_room(const proto::Snapshot& room);

signals:
    void claimed();
    void abort_requested();

private:
    void end_game();
    void show_time_left();

    const Link& link_;
    QLabel* text_;
    QPushButton* claim_;
    QTimer tick_;
    bool is_abortable_ = false;
};

}  // namespace gomoku::desktop
