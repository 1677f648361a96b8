#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/look/settling_timer.hpp"

namespace gomoku::desktop {

/// The first few challenges that wait for this player. It is hidden while there are none, and during a game of theirs.
class ChallengeList : public QWidget {
    Q_OBJECT

public:
    enum class Shape : std::uint8_t { wide, narrow };

    ChallengeList(RemoteLink& link, Shape shape, QWidget* parent);

private:
    void refresh();
    QWidget* build_row(const proto::Listing& challenge);
    void enable_answers(bool enabled);

    RemoteLink& link_;
    Shape shape_;
    QVBoxLayout* rows_;
    std::vector<proto::Listing> shown_;
    SettlingTimer settling_;
};

}  // namespace gomoku::desktop
