#include "client/desktop/start/room_list.hpp"

#include <algorithm>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/start/room_row.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

RoomList::RoomList(RemoteLink& link) : link_(link) {
    connect(&link, &Link::connection_changed, this, &RoomList::refresh);
    connect(&link, &RemoteLink::server_changed, this, [this] {
        page_ = {};
        return_to_first_page();
        link_.lobby().turn_to(cursor());
    });
    connect(&link.session(), &Session::standing_changed, this, [this] {
        if (!link_.session().identity()) page_ = {};  // The next player may not be allowed to see these.
        refresh();
    });
    connect(&link.lobby(), &Lobby::seats_changed, this, &RoomList::refresh);
    connect(&link.lobby(), &Lobby::page_changed, this, [this](const proto::RoomPage& page) {
        page_ = page;
        refresh();
    });
    connect(this, &PagedList::turned, this, [this] {
        page_.next.reset();
        link_.lobby().turn_to(cursor());
    });
    link_.lobby().turn_to(cursor());
    refresh();
}

void RoomList::leaveEvent(QEvent* /*event*/) {
    refresh();
}

std::vector<std::string> RoomList::codes_to_show() const {
    if (link_.session().trouble() || link_.session().standing().is_shut_out()) return {};
    const Lobby::Seats& seats = link_.lobby().seats();
    std::vector<std::string> codes;
    codes.reserve(seats.size() + page_.rooms.size());
    for (const auto& [code, seat] : seats) codes.push_back(code);
    for (const proto::Listing& listing : page_.rooms) {
        if (!seats.contains(listing.code)) codes.push_back(listing.code);
    }
    return codes;
}

/// Rows are kept and updated in place, so that a change to the list does not swallow a click or the focus.
void RoomList::refresh() {
    const std::vector<std::string> codes = codes_to_show();
    std::erase_if(rows_, [&](const auto& entry) {
        if (std::ranges::find(codes, entry.first) != codes.end()) return false;
        rows()->removeWidget(entry.second);
        entry.second->hide();
        entry.second->deleteLater();
        return true;
    });
    // Another player's list is a new one, in which no click can be under way.
    if (link_.is_online() && ordered_for_ != link_.session().identity()) {
        ordered_for_ = link_.session().identity();
        for (const auto& [code, row] : rows_) rows()->removeWidget(row);
    }
    for (const std::string& code : codes) {
        RoomRow* row = row_for(code);
        show_in(*row, code);
        place_last(rows(), row, this);
    }
    chain_tab_order();
    QString why_none = link_.is_online() ? t("No rooms here yet. Create one, and invite a friend.")
                                         : t("Connect to a server to see its rooms.");
    if (link_.session().standing().is_shut_out()) why_none = t("This server is for players with an account.");
    show_placeholder(codes.empty() ? why_none : QString());
    show_pager(link_.is_online() ? page_.next : std::nullopt);
}

void RoomList::show_in(RoomRow& row, const std::string& code) const {
    const auto seat = link_.lobby().seats().find(code);
    const bool seated_here = seat != link_.lobby().seats().end();
    const auto listing = std::ranges::find(page_.rooms, code, &proto::Listing::code);
    if (seated_here && seat->second) {
        row.show_seat(*seat->second);
    } else {
        row.show_room(listing == page_.rooms.end() ? nullptr : &*listing, seated_here,
                      link_.session().standing().is_member());
    }
}

RoomRow* RoomList::row_for(const std::string& code) {
    RoomRow*& row = rows_[code];
    if (row == nullptr) {
        row = new RoomRow(code);
        connect(row, &RoomRow::join_requested, this, &RoomList::join_requested);
    }
    return row;
}

}  // namespace gomoku::desktop
