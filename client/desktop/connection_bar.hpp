#pragma once

#include <QLabel>
#include <QLineEdit>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Above the pages: why the server cannot be used, and a field for its access code if that has changed. It shows while
/// a room is followed or a tournament is in view. The start page has its own of both.
class ConnectionBar : public QWidget {
public:
    ConnectionBar(RemoteLink& link, Profile& profile, QWidget* parent);

    void set_tournament_in_view(bool is_in_view);

private:
    void refresh();

    RemoteLink& link_;
    QLabel* banner_;
    QLineEdit* access_;
    bool is_tournament_in_view_ = false;
};

}  // namespace gomoku::desktop
