#include "client/desktop/room/player_card.hpp"

#include <QGridLayout>

#include "client/desktop/board/stone.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

constexpr int stone_side = 34;

}  // namespace

PlayerCard::PlayerCard(Seat seat)
    : seat_(seat),
      stone_(new QLabel),
      name_(new NameLabel("strong", "player_name")),
      presence_(new NameLabel("muted", "presence")),
      score_(make_label({}, "score", "score")),
      time_(make_label({}, "clock", "clock")),
      turn_time_(make_label({}, "muted", "turn_clock")) {
    score_->setWordWrap(false);
    score_->setAccessibleDescription(t("Score"));
    auto* times = new QVBoxLayout;
    times->setSpacing(0);
    for (QLabel* time : {time_, turn_time_}) {
        time->setWordWrap(false);
        time->setAlignment(Qt::AlignCenter);
        time->hide();
        times->addWidget(time);
    }

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(12, 8, 10, 8);
    layout->setHorizontalSpacing(10);
    layout->setVerticalSpacing(0);
    layout->addWidget(stone_, 0, 0, 2, 1);
    layout->addWidget(name_, 0, 1);
    layout->addWidget(presence_, 1, 1);
    layout->addWidget(score_, 0, 2, 2, 1);
    layout->addLayout(times, 0, 3, 2, 1);
    layout->setColumnStretch(1, 1);
}

void PlayerCard::show_room(const proto::RoomState& room, std::optional<Seat> me, bool show_presence) {
    const auto& occupant = room.seats[seat_];
    const Color color = color_of(seat_, room.black);
    QStringList facts{Wording::color(color)};
    if (seat_ == me) facts << t("you");
    if (occupant && occupant->level) {
        facts << Wording::level(*occupant->level);
    } else if (occupant && occupant->kind != proto::PlayerKind::human) {
        facts << (occupant->kind == proto::PlayerKind::bot ? t("bot") : word_of(occupant->kind));
    }
    if (occupant && show_presence && !occupant->level && !(occupant->online && room.clock))
        facts << (occupant->online ? t("online") : t("offline"));

    Nameplate plate{Wording::player(room.seats, seat_), occupant && occupant->has_account};
    if (!occupant && room.invited) {
        plate = plate_of(*room.invited);
        facts << t("challenged");
    }

    stone_->setPixmap(stone_icon(color, stone_side, devicePixelRatioF()));
    stone_->setAccessibleName(Wording::color(color));
    name_->show_name(plate);
    name_->setEnabled(occupant.has_value());
    show_facts(room, facts);
    set_role(presence_, occupant && !occupant->online ? "bad" : "muted");
    score_->setText(occupant ? Wording::points(room.score[seat_]) : QString());
    set_role(this, room.turn && room.turn->seat == seat_ ? "active" : "card");
}

/// Beside a clock there is little room, so a rating takes the place of the colour, which the stone shows too.
void PlayerCard::show_facts(const proto::RoomState& room, QStringList facts) {
    Nameplate rating{.rating = plate_of(room.seats, seat_).rating};
    if (!rating.rating.isEmpty()) {
        if (room.rating_changes) rating.rating_change = (*room.rating_changes)[seat_];
        facts.front() = NameLabel::blank(0);
    }
    presence_->show_sentence(facts.join(" · "), {rating});
}

void PlayerCard::show_clock(const ClockFace& face, bool is_low, bool is_waiting) {
    const bool is_running = face.running == seat_;
    time_->setText(RulesWording::time(face.left[seat_]));
    time_->show();
    const char* role_when_running = is_low ? "clock_low" : "clock_running";
    set_role(time_, is_running && !is_waiting ? role_when_running : "clock");

    QString note;
    if (is_running && face.left_of_turn) note = t("Turn {time}", {{"time", RulesWording::time(*face.left_of_turn)}});
    if (is_running && is_waiting) note = t("waiting…");
    turn_time_->setText(note);
    turn_time_->setVisible(face.left_of_turn || !note.isEmpty());
}

}  // namespace gomoku::desktop
