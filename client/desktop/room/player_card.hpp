#pragma once

#include <QFrame>
#include <QLabel>

#include "client/desktop/look/name_label.hpp"
#include "proto/room_state.hpp"

namespace gomoku::desktop {

/// One seat: its colour, holder, rating, presence, score and clock. It is lit while that seat is to act.
class PlayerCard : public QFrame {
    Q_OBJECT

public:
    explicit PlayerCard(Seat seat);

    void show_room(const proto::RoomState& room, std::optional<Seat> me, bool show_presence);
    NameLabel& name() const { return *name_; }
    void show_score(bool shown) { score_->setHidden(!shown); }

    /// `is_waiting` says that the time stands still here, for want of word from the server.
    void show_clock(const ClockFace& face, bool is_low, bool is_waiting);

private:
    void show_facts(const proto::RoomState& room, QStringList facts);

    Seat seat_;
    QLabel* stone_;
    NameLabel* name_;
    NameLabel* presence_;
    QLabel* score_;
    QLabel* time_;
    QLabel* turn_time_;
};

}  // namespace gomoku::desktop
