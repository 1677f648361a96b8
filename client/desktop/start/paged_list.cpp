#include "client/desktop/start/paged_list.hpp"

#include <QScrollBar>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

PagedList::PagedList()
    : content_(new QVBoxLayout),
      rows_(new QVBoxLayout),
      scroll_(make_scrollable(new QWidget)),
      placeholder_(make_label({}, "muted", "placeholder")),
      newer_(make_button(
          t("Newer"), "newer", [this] { turn_to_newer(); }, "quiet")),
      older_(make_button(t("Older"), "older", [this] { turn_to_older(); }, "quiet")) {
    set_role(this, "card");
    placeholder_->setAlignment(Qt::AlignCenter);
    content_->setContentsMargins(0, 0, 0, 0);
    content_->addLayout(rows_);
    content_->addStretch(1);
    content_->addWidget(placeholder_);
    content_->addStretch(1);
    scroll_->widget()->setLayout(content_);
    scroll_->setMinimumWidth(400);

    auto* pager = new QHBoxLayout;
    pager->addWidget(newer_);
    pager->addStretch();
    pager->addWidget(older_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 14, 14, 10);
    layout->addWidget(scroll_);
    layout->addLayout(pager);
    show_pager(std::nullopt);
}

std::optional<std::string> PagedList::cursor() const {
    return cursors_.empty() ? std::nullopt : std::optional(cursors_.back());
}

void PagedList::return_to_first_page() {
    cursors_.clear();
    show_pager(std::nullopt);
}

void PagedList::show_pager(std::optional<std::string> next) {
    next_ = std::move(next);
    for (QPushButton* button : {newer_, older_}) button->setVisible(next_ || !cursors_.empty());
    newer_->setEnabled(!cursors_.empty());
    older_->setEnabled(next_.has_value());
}

void PagedList::show_placeholder(const QString& text, const char* role) {
    placeholder_->setText(text);
    placeholder_->setVisible(!text.isEmpty());
    set_role(placeholder_, role);
}

void PagedList::add_remedy(QWidget* remedy) {
    content_->insertWidget(content_->indexOf(placeholder_) + 1, remedy, 0, Qt::AlignHCenter);
}

void PagedList::chain_tab_order() {
    QWidget* previous = older_;
    for (int index = 0; index < rows_->count(); ++index) {
        QWidget* row = rows_->itemAt(index)->widget();
        if (row->focusPolicy() != Qt::NoFocus) setTabOrder(std::exchange(previous, row), row);
        for (QPushButton* button : row->findChildren<QPushButton*>())
            setTabOrder(std::exchange(previous, button), button);
    }
}

void PagedList::turn_to_older() {
    if (next_) cursors_.push_back(*std::exchange(next_, std::nullopt));
    turn();
}

void PagedList::turn_to_newer() {
    if (!cursors_.empty()) cursors_.pop_back();
    turn();
}

void PagedList::turn() {
    scroll_->verticalScrollBar()->setValue(0);
    emit turned();
}

}  // namespace gomoku::desktop
