#include "client/desktop/room/offer_bar.hpp"

#include <QHBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

OfferBar::OfferBar()
    : text_(make_label({}, "", "offer_text")),
      accept_(make_button(
          t("&Accept"), "accept_offer", [this] { answer(true); }, "primary")),
      decline_(make_button(t("De&cline"), "decline_offer", [this] { answer(false); })),
      withdraw_(make_button(t("&Withdraw"), "withdraw_offer", [this] { emit acted(action::Withdraw{}); })) {
    set_role(this, "prompt");
    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {accept_, decline_, withdraw_}) buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->setSpacing(8);
    layout->addWidget(text_);
    layout->addLayout(buttons);

    connect(&settling_, &QTimer::timeout, this, [this] { enable_answers(true); });
}

void OfferBar::show_room(const proto::Snapshot& room, proto::Permissions may) {
    const auto& offer = room.state.offer;
    setHidden(!offer);
    if (!offer) {
        shown_.reset();
        return;
    }
    if (shown_ != offer->id) {
        shown_ = offer->id;
        enable_answers(false);
        settling_.start();
    }
    text_->setText(Wording::offer(room.state, *offer, room.you));
    accept_->setVisible(may.has(proto::Permission::answer));
    decline_->setVisible(may.has(proto::Permission::answer));
    withdraw_->setVisible(may.has(proto::Permission::withdraw));
}

void OfferBar::answer(bool accept) {
    if (shown_) emit acted(action::Answer{*shown_, accept});
}

void OfferBar::enable_answers(bool enabled) {
    accept_->setEnabled(enabled);
    decline_->setEnabled(enabled);
}

}  // namespace gomoku::desktop
