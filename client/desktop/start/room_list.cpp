#include "client/desktop/start/room_list.hpp"

#include <QScrollBar>
#include <algorithm>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/start/room_row.hpp"

namespace gomoku::desktop {

RoomList::RoomList(RemoteLink& link)
    : link_(link),
      row_layout_(new QVBoxLayout),
      empty_(make_label({}, "muted")),
      newer_(make_button(
          tr("Newer"), "newer", [this] { turn_to_newer(); }, "quiet")),
      older_(make_button(tr("Older"), "older", [this] { turn_to_older(); }, "quiet")) {
    set_role(this, "card");
    empty_->setAlignment(Qt::AlignCenter);

    auto* content = new QWidget;
    auto* content_layout = new QVBoxLayout(content);
    content_layout->setContentsMargins(0, 0, 0, 0);
    content_layout->addLayout(row_layout_);
    content_layout->addStretch(1);
    content_layout->addWidget(empty_);
    content_layout->addStretch(1);
    scroll_ = make_scrollable(content);
    scroll_->setMinimumWidth(400);

    auto* header = new QHBoxLayout;
    header->addWidget(make_label(tr("Rooms"), "headline"), 1);
    header->addWidget(newer_);
    header->addWidget(older_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 14, 18, 18);
    layout->setSpacing(10);
    layout->addLayout(header);
    layout->addWidget(scroll_);

    connect(&link, &Link::connection_changed, this, &RoomList::refresh);
    connect(&link, &RemoteLink::server_changed, this, [this] {
        page_ = {};
        cursors_.clear();
    });
    connect(&link, &RemoteLink::lobby_changed, this, [this](const proto::RoomPage& page) {
        page_ = page;
        refresh();
    });
    watch_current_page();
    refresh();
}

std::vector<std::string> RoomList::codes_to_show() const {
    if (link_.trouble()) return {};
    std::vector<std::string> codes(link_.seats().begin(), link_.seats().end());
    for (const proto::Listing& listing : page_.rooms) {
        if (!link_.seats().contains(listing.code)) codes.push_back(listing.code);
    }
    return codes;
}

/// Rows are kept and updated in place, so that a change to the list does not swallow a click or the focus.
void RoomList::refresh() {
    const std::vector<std::string> codes = codes_to_show();
    std::erase_if(rows_, [&](const auto& entry) {
        if (std::ranges::find(codes, entry.first) != codes.end()) return false;
        row_layout_->removeWidget(entry.second);
        entry.second->hide();
        entry.second->deleteLater();
        return true;
    });
    for (const std::string& code : codes) {
        const auto listing = std::ranges::find(page_.rooms, code, &proto::Listing::code);
        RoomRow* row = row_for(code);
        row->show_room(listing == page_.rooms.end() ? nullptr : &*listing, link_.seats().contains(code));
        place_last(row_layout_, row, scroll_);
    }
    chain_tab_order();
    empty_->setVisible(codes.empty());
    empty_->setText(link_.is_online() ? tr("No rooms here yet. Create one, and invite a friend.")
                                      : tr("Connect to a server to see its rooms."));
    for (QPushButton* button : {newer_, older_})
        button->setVisible(link_.is_online() && (page_.next || !cursors_.empty()));
    newer_->setEnabled(!cursors_.empty());
    older_->setEnabled(page_.next.has_value());
}

void RoomList::chain_tab_order() {
    QWidget* previous = older_;
    for (int index = 0; index < row_layout_->count(); ++index) {
        for (QPushButton* button : row_layout_->itemAt(index)->widget()->findChildren<QPushButton*>())
            setTabOrder(std::exchange(previous, button), button);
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

void RoomList::turn_to_older() {
    if (page_.next) cursors_.push_back(*std::exchange(page_.next, std::nullopt));
    watch_current_page();
}

void RoomList::turn_to_newer() {
    if (!cursors_.empty()) cursors_.pop_back();
    watch_current_page();
}

void RoomList::watch_current_page() {
    scroll_->verticalScrollBar()->setValue(0);
    link_.watch_lobby(cursors_.empty() ? std::nullopt : std::optional(cursors_.back()));
}

}  // namespace gomoku::desktop
