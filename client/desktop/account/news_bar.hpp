#pragma once

#include <QFrame>
#include <QLabel>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Above every page: the admin's notice, and what a pupil is told on the first visit. Each stays until it is dismissed.
class NewsBar : public QWidget {
    Q_OBJECT

public:
    NewsBar(RemoteLink& link, Profile& profile, QWidget* parent);

private:
    void refresh();
    QString introduction();

    RemoteLink& link_;
    Profile& profile_;
    QLabel* notice_ = nullptr;
    QLabel* introduction_ = nullptr;
};

}  // namespace gomoku::desktop
