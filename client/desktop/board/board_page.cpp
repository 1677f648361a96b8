#include "client/desktop/board/board_page.hpp"

#include <QApplication>
#include <utility>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int panel_width = 310;
constexpr int aside_width = 240;
constexpr int panel_share = 5;  ///< Of the height, against 1 for an aside that is pinned under it.
constexpr auto notice_time = std::chrono::seconds(6);

}  // namespace

BoardPage::BoardPage()
    : board_(new BoardWidget),
      columns_(new QHBoxLayout(this)),
      side_(new QVBoxLayout),
      panel_(new QVBoxLayout),
      scroll_(make_scrollable(new QWidget)),
      notice_(make_label({}, "notice", "notice")),
      foul_lesson_(make_button(
          t("Learn about forbidden moves"), "foul_lesson", [this] { emit lesson_requested("fouls"); }, "link")) {
    panel_->setContentsMargins(0, 0, 0, 0);
    panel_->setSpacing(8);
    scroll_->widget()->setLayout(panel_);
    side_->setContentsMargins(0, 0, 0, 0);
    side_->setSpacing(8);
    side_->addWidget(scroll_, panel_share);
    auto* side = new QWidget;
    side->setLayout(side_);
    side->setFixedWidth(panel_width);
    columns_->setContentsMargins(16, 16, 16, 16);
    columns_->setSpacing(16);
    columns_->addWidget(board_, 1);
    columns_->addWidget(side);
    setFocusProxy(board_);

    hide_notice();
    notice_expiry_.setSingleShot(true);
    connect(&notice_expiry_, &QTimer::timeout, this, &BoardPage::hide_notice);
    connect(board_, &BoardWidget::barred_point_chosen, this, &BoardPage::explain_bar);
    // The focus also moves in ~QWidget, when this is no BoardPage any more. A member's connections have ended by then.
    connect(qApp, &QApplication::focusChanged, &notice_expiry_,
            [this](QWidget* from, QWidget* to) { catch_focus(from, to); });
}

void BoardPage::set_aside(QWidget* aside, Aside kind) {
    aside_kind_ = kind;
    aside_ = aside;
    place_aside();
}

void BoardPage::notify(const QString& text) {
    notice_->setText(text);
    notice_->show();
    foul_lesson_->setVisible(is_lost_by_foul_);
    notice_expiry_.start(notice_time);
    is_announcement_ = false;
    reveal(notice_);
}

void BoardPage::announce(const QString& text) {
    notify(text);
    is_announcement_ = true;
}

void BoardPage::drop_notice() {
    if (!is_announcement_) hide_notice();
}

void BoardPage::hide_notice() {
    notice_->hide();
    foul_lesson_->setVisible(is_lost_by_foul_);
}

void BoardPage::note_result(const std::optional<proto::ResultState>& result) {
    const bool is_foul = result && result->reason == Reason::forbidden;
    if (std::exchange(is_lost_by_foul_, is_foul) != is_foul) foul_lesson_->setVisible(is_foul);
}

void BoardPage::reveal(QWidget* part) {
    // Once the layouts have made room for it.
    QTimer::singleShot(0, part, [this, part] {
        if (part->isVisible()) scroll_->ensureWidgetVisible(part, 0, 0);
    });
}

/// Qt hands the focus of a button that goes, or is disabled, to the next one, where Enter would do something else.
void BoardPage::catch_focus(QWidget* from, QWidget* to) {
    const bool was_dropped = qobject_cast<QPushButton*>(from) != nullptr && !(from->isVisible() && from->isEnabled());
    if (was_dropped && isAncestorOf(from) && isAncestorOf(to)) board_->setFocus();
}

void BoardPage::add_status(std::initializer_list<QLabel*> labels) {
    auto* status = new QVBoxLayout;
    status->setContentsMargins(2, 4, 2, 4);
    status->setSpacing(2);
    for (QLabel* label : labels) status->addWidget(label);
    status->addWidget(notice_);
    status->addWidget(foul_lesson_, 0, Qt::AlignLeft);
    panel_->addLayout(status);
}

void BoardPage::explain_bar(Point point) {
    const BoardView& view = board_->view();
    if (const auto foul = view.forbidden.find(point); foul != view.forbidden.end()) {
        notify(t("{point} is forbidden to black: {reason}.",
                 {{"point", Wording::move(point)}, {"reason", RulesWording::foul(foul->second)}}));
        foul_lesson_->show();
        reveal(foul_lesson_);
    } else {
        notify(view.only ? t("Only the shaded points are allowed now.")
                         : t("That point is symmetric to one that you have marked."));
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
    } else if (aside_kind_ == Aside::pinned) {
        side_->insertWidget(side_->indexOf(scroll_) + 1, aside_, 1);
    } else {
        panel_->addWidget(aside_, 1);
    }
}

}  // namespace gomoku::desktop
