#include "client/desktop/people/challenge_list.hpp"

#include <algorithm>
#include <span>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

ChallengeList::ChallengeList(RemoteLink& link, Shape shape, QWidget* parent)
    : QWidget(parent), link_(link), shape_(shape), rows_(new QVBoxLayout(this)) {
    rows_->setContentsMargins(0, 0, 0, 0);
    hide();
    connect(&link.inbox(), &Inbox::challenges_changed, this, &ChallengeList::refresh);
    connect(&link, &Link::room_changed, this, &ChallengeList::refresh);
    connect(&settling_, &QTimer::timeout, this, [this] { enable_answers(true); });
    refresh();
}

void ChallengeList::refresh() {
    const auto waiting = link_.is_playing() ? std::vector<proto::Listing>() : link_.inbox().challenges();
    if (std::ranges::equal(waiting, shown_, {}, &proto::Listing::code, &proto::Listing::code)) return;
    shown_ = waiting;
    clear_layout(rows_);
    const std::size_t count = std::min<std::size_t>(shown_.size(), shape_ == Shape::wide ? 2 : 1);
    for (const proto::Listing& challenge : std::span(shown_).first(count)) rows_->addWidget(build_row(challenge));
    if (count < shown_.size()) {
        rows_->addWidget(
            make_label(t("More challenges: {count}", {{"count", shown_.size() - count}}), "muted", "more_challenges"));
    }
    setHidden(shown_.empty());
    enable_answers(false);
    settling_.start();
}

QWidget* ChallengeList::build_row(const proto::Listing& challenge) {
    auto* who = new NameLabel(shape_ == Shape::wide ? "strong" : "", "challenger");
    who->show_sentence(t("{name} challenges you", {{"name", NameLabel::blank(0)}}),
                       {plate_of(challenge.seats, challenge.seats.first ? Seat::first : Seat::second)});
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(who);
    words->addWidget(make_label(RulesWording::settings(challenge.settings), "muted", "challenge_settings"));

    const auto accept = [this, code = challenge.code] { link_.enter(proto::request::Join{code, proto::Role::player}); };
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(make_button(t("Accept|challenge"), "accept_challenge", accept, "primary"));
    buttons->addWidget(
        make_button(t("Decline"), "decline_challenge", [this, code = challenge.code] { link_.inbox().decline(code); }));

    auto* row = new QFrame;
    set_role(row, "prompt");
    auto* layout = new QBoxLayout(shape_ == Shape::wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, row);
    layout->setContentsMargins(14, 9, 12, 9);
    layout->addLayout(words, 1);
    layout->addLayout(buttons);
    return row;
}

void ChallengeList::enable_answers(bool enabled) {
    for (QPushButton* button : findChildren<QPushButton*>()) button->setEnabled(enabled);
}

}  // namespace gomoku::desktop
