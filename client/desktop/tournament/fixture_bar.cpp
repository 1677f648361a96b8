#include "client/desktop/tournament/fixture_bar.hpp"

#include <QDialog>
#include <QHideEvent>
#include <algorithm>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

FixtureBar::FixtureBar(RemoteLink& link, QWidget* parent)
    : QFrame(parent),
      link_(link),
      code_(link.room().value().state.code),
      fixture_(link.room()->state.tournament.value()),
      no_show_(make_label({}, "notice", "no_show")),
      call_answer_(make_label({}, "notice", "call_answer")),
      countdown_(make_label({}, "notice", "countdown")),
      call_(make_button(t("Call the arbiter"), "call_arbiter", [this] { call_arbiter(); })),
      stay_(make_button(t("Stay here"), "stay", [this] { stay(); })) {
    set_role(this, "card");
    QLabel* name = make_elided_label("strong", "fixture_name");
    name->setText(QString::fromStdString(fixture_.name));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(make_button(t("Standings"), "to_standings", [this] { emit standings_requested(); }));
    buttons->addWidget(call_);
    buttons->addWidget(stay_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 8, 10, 10);
    layout->addWidget(name);
    layout->addLayout(buttons);
    for (QWidget* label : {no_show_, call_answer_, countdown_}) layout->addWidget(label);
    call_answer_->hide();

    connect(&link, &Link::room_changed, this, &FixtureBar::refresh);
    connect(&link, &Link::connection_changed, this, &FixtureBar::refresh);
    connect(&link, &RemoteLink::arbiter_spoke, call_answer_, &QWidget::hide);
    connect(&tick_, &QTimer::timeout, this, &FixtureBar::count_down);
    refresh();
}

void FixtureBar::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) stay();  // The user has gone to another page, not just put the window away.
}

void FixtureBar::refresh() {
    const auto& room = link_.room();
    if (!room || room->state.code != code_) return;
    if (std::exchange(was_playing_, link_.is_playing()) && room->state.result && isVisible()) {
        call_answer_->hide();
        since_end_.restart();
        tick_.start(std::chrono::milliseconds(100));
        count_down();
    }
    show_no_show(*room);
    call_->setVisible(room->you && !tick_.isActive());
    call_->setEnabled(link_.is_online());
    stay_->setVisible(tick_.isActive());
    countdown_->setVisible(tick_.isActive());
}

void FixtureBar::show_no_show(const proto::Snapshot& room) {
    const proto::RoomState& state = room.state;
    if (!link_.is_playing()) {
        no_show_->hide();
        return;
    }
    const Seat opponent = other(room.you.value());
    const bool is_online = state.seats[opponent] && state.seats[opponent]->online;
    // The state does not say who has come. In no opening does the opener place more than three stones alone.
    const bool has_acted = state.moves.size() > (opponent == Seat::first ? 0U : 3U);
    has_opponent_come_ = has_opponent_come_ || is_online || has_acted || state.until_claim;
    no_show_->setText(
        t("{name} has not come yet, and forfeits {time} after the start.",
          {{"name", Wording::short_name(state.seats, opponent)}, {"time", RulesWording::span(fixture_.no_show)}}));
    no_show_->setHidden(has_opponent_come_);
}

void FixtureBar::call_arbiter() {
    link_.session().ask(proto::request::CallArbiter{fixture_.id}, [answer = QPointer(call_answer_)](const auto& error) {
        if (answer) show_unless_empty(answer, error ? Wording::error(*error) : t("The arbiter has been called."));
    });
}

void FixtureBar::count_down() {
    const Duration left = link_.session().timing().stay_at_board - since_end_.elapsed();
    if (is_user_busy()) {
        stay();
    } else if (left > Duration::zero()) {
        countdown_->setText(t("Back to the standings in {seconds} s",
                              {{"seconds", std::chrono::ceil<std::chrono::seconds>(left).count()}}));
    } else {
        stay();
        emit standings_requested();
    }
}

void FixtureBar::stay() {
    if (!tick_.isActive()) return;
    tick_.stop();
    refresh();
}

/// With a line of chat that is not sent yet, or with a dialog.
bool FixtureBar::is_user_busy() const {
    const auto* field = qobject_cast<QLineEdit*>(window()->focusWidget());
    return (field != nullptr && !field->text().isEmpty()) ||
           std::ranges::any_of(window()->findChildren<QDialog*>(), &QDialog::isVisible);
}

}  // namespace gomoku::desktop
