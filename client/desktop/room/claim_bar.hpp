#pragma once

#include <QDeadlineTimer>
#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "proto/message.hpp"

namespace gomoku::desktop {

/// Counts down while the opponent is offline on their turn, and then offers to end the game. Otherwise hidden.
class ClaimBar : public QFrame {
    Q_OBJECT

public:
    ClaimBar();

    void show_room(const proto::Snapshot& room, QDeadlineTimer deadline);

signals:
    void claimed();

private:
    void show_time_left();

    QLabel* text_;
    QPushButton* claim_;
    QDeadlineTimer deadline_;
    QTimer tick_;
};

}  // namespace gomoku::desktop
