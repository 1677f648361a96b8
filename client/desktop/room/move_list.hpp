#pragma once

#include <QTableWidget>

#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// The moves in two columns, black's and white's, scrolled to the newest.
class MoveList : public QTableWidget {
    Q_OBJECT

public:
    MoveList();

    void show_moves(const std::vector<proto::Move>& moves);

private:
    std::vector<proto::Move> shown_;
};

}  // namespace gomoku::desktop
