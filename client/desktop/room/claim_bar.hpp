#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "client/desktop/link/link.hpp"

namespace gomoku::desktop {

/// Counts down while the opponent is offline on their turn, and then offers to end the game. Otherwise hidden.
class ClaimBar : public QFrame {
    Q_OBJECT

public:
    explicit ClaimBar(const Link& link);

    void show_room(const proto::Snapshot& room);

signals:
    void claimed();

private:
    void show_time_left();

    const Link& link_;
    QLabel* text_;
    QPushButton* claim_;
    QTimer tick_;
};

}  // namespace gomoku::desktop
