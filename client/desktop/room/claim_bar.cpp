#include "client/desktop/room/claim_bar.hpp"

#include <QVBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/room/permissions.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

ClaimBar::ClaimBar(const Link& link)
    : link_(link),
      text_(make_label({}, "", "claim_text")),
      claim_(make_button({}, "claim", [this] { end_game(); }, "primary")) {
    set_role(this, "prompt");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(text_);
    layout->addWidget(claim_);
    connect(&tick_, &QTimer::timeout, this, &ClaimBar::show_time_left);
}

void ClaimBar::show_room(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    const bool applies = state.until_claim && state.turn && room.you == other(state.turn->seat);
    setVisible(applies);
    if (!applies) {
        tick_.stop();
        return;
    }
    is_abortable_ = my_permissions(link_).has(proto::Permission::abort);
    // An older server goes by the moves alone.
    const bool calls_off = is_abortable_ || (!state.may && state.moves.size() < 2);
    claim_->setText(calls_off ? t("Call the ga&me off") : t("Clai&m the win"));
    if (is_abortable_) {
        tick_.stop();
        text_->setText(t("Your opponent is away, and the game does not count yet."));
        claim_->setEnabled(true);
        return;
    }
    tick_.start(std::chrono::milliseconds(200));
    show_time_left();
}

void ClaimBar::end_game() {
    if (is_abortable_) {
        emit abort_requested();
    } else {
        emit claimed();
    }
}

void ClaimBar::show_time_left() {
    const auto seconds =
        std::chrono::ceil<std::chrono::seconds>(link_.until_claim().value_or(Duration::zero())).count();
    text_->setText(seconds > 0 ? t("Your opponent has {seconds} s to come back.", {{"seconds", seconds}})
                               : t("Your opponent has not come back. You may also wait on."));
    claim_->setEnabled(link_.room() && my_permissions(link_).has(proto::Permission::claim));
    if (seconds == 0) tick_.stop();
}

}  // namespace gomoku::desktop
