#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>
#include <map>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class RoomRow;

/// The rooms where this player has a seat, and then a live page of the public ones.
class RoomList : public QFrame {
    Q_OBJECT

public:
    explicit RoomList(RemoteLink& link);

signals:
    void join_requested(const gomoku::proto::request::Join& join);

private:
    void refresh();
    std::vector<std::string> codes_to_show() const;
    void chain_tab_order();
    RoomRow* row_for(const std::string& code);
    void turn_to_older();
    void turn_to_newer();
    void watch_current_page();

    RemoteLink& link_;
    proto::RoomPage page_;
    std::vector<std::string> cursors_;  ///< Those that led to the page shown; none on the first.
    std::map<std::string, RoomRow*> rows_;
    QVBoxLayout* row_layout_;
    QScrollArea* scroll_ = nullptr;
    QLabel* empty_;
    QPushButton* newer_;
    QPushButton* older_;
};

}  // namespace gomoku::desktop
