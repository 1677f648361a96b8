#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// What a tournament's room has beyond any other: its event, the way to the standings and to the arbiter, and the wait
/// for an opponent who has not come. Once the player's game has ended, it counts down to the standings.
class FixtureBar : public QFrame {
    Q_OBJECT

public:
    /// Precondition: the link follows a tournament's room.
    FixtureBar(RemoteLink& link, QWidget* parent);

signals:
    void standings_requested();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();
    void show_no_show(const proto::Snapshot& room);
    void call_arbiter();
    void count_down();
    void stay();
    bool is_user_busy() const;

    RemoteLink& link_;
    std::string code_;
    proto::TournamentRoom fixture_;
    QLabel* no_show_;
    QLabel* call_answer_;
    QLabel* countdown_;
    QPushButton* call_;
    QPushButton* stay_;
    QTimer tick_;
    Stopwatch since_end_;
    bool was_playing_ = false;
    bool has_opponent_come_ = false;
};

}  // namespace gomoku::desktop
