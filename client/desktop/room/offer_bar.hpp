#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include "client/desktop/look/settling_timer.hpp"
#include "common/action.hpp"
#include "proto/message.hpp"

namespace gomoku::desktop {

/// The pending offer, with the buttons that fit this window's part in it. Hidden when there is none.
class OfferBar : public QFrame {
    Q_OBJECT

public:
    OfferBar();

    void show_room(const proto::Snapshot& room, proto::Permissions may);

signals:
    void acted(const gomoku::Action& action);

private:
    void answer(bool accept);
    void enable_answers(bool enabled);

    QLabel* text_;
    QPushButton* accept_;
    QPushButton* decline_;
    QPushButton* withdraw_;
    std::optional<OfferId> shown_;
    SettlingTimer settling_;
};

}  // namespace gomoku::desktop
