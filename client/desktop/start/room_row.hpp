#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "client/desktop/look/name_label.hpp"
#include "proto/message.hpp"

namespace gomoku::desktop {

/// One room of the list, with its ways in.
class RoomRow : public QFrame {
    Q_OBJECT

public:
    explicit RoomRow(const std::string& code);

    /// `listing` is null for a room that is known only as one where this player has a seat.
    void show_room(const proto::Listing* listing, bool seated_here, bool has_account);
    void show_seat(const proto::HeldSeat& seat);

signals:
    void join_requested(const gomoku::proto::request::Join& join);

private:
    void show_players(const proto::Seats& seats);

    QString code_;
    NameLabel* players_;
    QLabel* facts_;
    QLabel* turn_;
    QPushButton* join_;
    QPushButton* watch_;
};

}  // namespace gomoku::desktop
