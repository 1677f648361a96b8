#pragma once

#include <QFrame>
#include <QHBoxLayout>
#include <QScrollArea>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class LiveTile;

/// A row of small boards of the games under way. Hidden while there are none.
class LiveList : public QFrame {
    Q_OBJECT

public:
    explicit LiveList(RemoteLink& link);

signals:
    void join_requested(const gomoku::proto::request::Join& join);

protected:
    void leaveEvent(QEvent* event) override;

private:
    void show_games(const proto::LiveGames& live);

    std::map<std::string, LiveTile*> tiles_;
    std::vector<LiveTile*> order_;  ///< The server's, which the row follows while the pointer is elsewhere.
    QHBoxLayout* row_;
    QScrollArea* scroll_;
};

}  // namespace gomoku::desktop
