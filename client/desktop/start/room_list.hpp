#pragma once

#include <map>

#include "client/desktop/link/remote_link.hpp"
#include "client/desktop/start/paged_list.hpp"

namespace gomoku::desktop {

class RoomRow;

/// The rooms where this player has a seat, and then a live page of the public ones.
class RoomList : public PagedList {
    Q_OBJECT

public:
    explicit RoomList(RemoteLink& link);

signals:
    void join_requested(const gomoku::proto::request::Join& join);

protected:
    void leaveEvent(QEvent* event) override;

private:
    void refresh();
    std::vector<std::string> codes_to_show() const;
    void show_in(RoomRow& row, const std::string& code) const;
    RoomRow* row_for(const std::string& code);

    RemoteLink& link_;
    std::optional<Identity> ordered_for_;
    proto::RoomPage page_;
    std::map<std::string, RoomRow*> rows_;
};

}  // namespace gomoku::desktop
