#pragma once

#include <QLabel>
#include <QPushButton>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Above every page: a game that waits for this player, an arbiter's notice, and the calls to this player as an
/// arbiter.
class TournamentNews : public QWidget {
    Q_OBJECT

public:
    TournamentNews(RemoteLink& link, QWidget* parent);

signals:
    void room_chosen(const std::string& room);

private:
    void refresh();
    void show_call();

    RemoteLink& link_;
    TournamentInbox& inbox_;
    QLabel* summons_ = nullptr;
    QLabel* notice_ = nullptr;
    QLabel* call_ = nullptr;
    QPushButton* callers_board_ = nullptr;
};

}  // namespace gomoku::desktop
