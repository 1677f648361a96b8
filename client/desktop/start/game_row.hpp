#pragma once

#include <QLabel>
#include <QPushButton>

#include "client/desktop/board/board_view.hpp"
#include "proto/archive.hpp"

namespace gomoku::desktop {

/// One finished game of a list: its last position, who played it and how it ended.
class GameRow : public QPushButton {
    Q_OBJECT

public:
    /// `me` is the id of the player whose wins and losses are to be called so.
    GameRow(const proto::ArchivedGame& game, const std::string& me);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QLabel* make_outcome(const proto::ArchivedGame& game, const std::string& me);

    BoardView view_;
};

}  // namespace gomoku::desktop
