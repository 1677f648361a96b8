#pragma once

#include <QFrame>
#include <QLabel>

#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// One seat: its colour, holder, presence and score. It is lit while that seat is to act.
class PlayerCard : public QFrame {
    Q_OBJECT

public:
    explicit PlayerCard(Seat seat);

    void show_room(const proto::RoomState& room, std::optional<Seat> me, bool show_presence);

private:
    Seat seat_;
    QLabel* stone_;
    QLabel* name_;
    QLabel* presence_;
    QLabel* score_;
};

}  // namespace gomoku::desktop
