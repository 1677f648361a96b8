#include "client/desktop/board/board_page.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int panel_width = 310;
constexpr int aside_width = 240;
constexpr auto notice_time = std::chrono::seconds(6);

}  // namespace

BoardPage::BoardPage()
    : board_(new BoardWidget),
      columns_(new QHBoxLayout(this)),
      panel_(new QVBoxLayout),
      notice_(make_label({}, "notice", "notice")) {
    panel_->setContentsMargins(0, 0, 0, 0);
    panel_->setSpacing(8);
    auto* content = new QWidget;
    content->setLayout(panel_);
    QScrollArea* scroll = make_scrollable(content);
    scroll->setFixedWidth(panel_width);
    columns_->setContentsMargins(16, 16, 16, 16);
    columns_->setSpacing(16);
    columns_->addWidget(board_, 1);
    columns_->addWidget(scroll);
    setFocusProxy(board_);

    notice_->hide();
    notice_expiry_.setSingleShot(true);
    connect(&notice_expiry_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(board_, &BoardWidget::barred_point_chosen, this, &BoardPage::explain_bar);
}

void BoardPage::set_aside(QWidget* aside, int rows_below) {
    rows_below_aside_ = rows_below;
    aside_ = aside;
    place_aside();
}

void BoardPage::notify(const QString& text) {
    notice_->setText(text);
    notice_->show();
    notice_expiry_.start(notice_time);
}

void BoardPage::add_status(std::initializer_list<QLabel*> labels) {
    auto* status = new QVBoxLayout;
    status->setContentsMargins(2, 4, 2, 4);
    status->setSpacing(2);
    for (QLabel* label : labels) status->addWidget(label);
    status->addWidget(notice_);
    panel_->addLayout(status);
}

void BoardPage::explain_bar(Point point) {
    const BoardView& view = board_->view();
    if (const auto foul = view.forbidden.find(point); foul != view.forbidden.end()) {
        notify(tr("%1 is forbidden to black: %2.").arg(Wording::move(point), RulesWording::foul(foul->second)));
    } else {
        notify(view.only ? tr("Only the shaded points are allowed now.")
                         : tr("That point is symmetric to one that you have marked."));
    }
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    place_aside();
}

void BoardPage::place_aside() {
    if (aside_ == nullptr) return;
    const bool has_own_column = width() - panel_width - aside_width >= height() * 9 / 10;
    if (aside_->parent() != nullptr && has_own_column == (aside_->parent() == this)) return;
    aside_->setMinimumWidth(has_own_column ? aside_width : 0);
    aside_->setMaximumWidth(has_own_column ? aside_width : QWIDGETSIZE_MAX);
    if (has_own_column) {
        columns_->insertWidget(0, aside_);
    } else {
        panel_->insertWidget(panel_->count() - rows_below_aside_, aside_, 1);
    }
}

}  // namespace gomoku::desktop
