#include "client/desktop/start/room_row.hpp"

#include <QGridLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

bool has_someone_online(const proto::Seats& seats) {
    return (seats.first && seats.first->online) || (seats.second && seats.second->online);
}

}  // namespace

RoomRow::RoomRow(const std::string& code)
    : code_(QString::fromStdString(code)),
      players_(new NameLabel("strong", "players")),
      facts_(make_elided_label("muted")),
      turn_(make_label({}, "muted", "row_turn")),
      join_(make_button(
          {}, "join_row", [this, code] { emit join_requested({code}); }, "primary")),
      watch_(
          make_button(t("Watch"), "watch_row", [this, code] { emit join_requested({code, proto::Role::spectator}); })) {
    set_role(this, "row");
    turn_->setWordWrap(false);
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(14, 9, 12, 9);
    layout->setVerticalSpacing(0);
    layout->addWidget(players_, 0, 0);
    layout->addWidget(facts_, 1, 0);
    layout->addWidget(turn_, 0, 1, 2, 1);
    layout->addWidget(join_, 0, 2, 2, 1);
    layout->addWidget(watch_, 0, 3, 2, 1);
    layout->setColumnStretch(0, 1);
}

void RoomRow::show_room(const proto::Listing* listing, bool seated_here, bool has_account) {
    QStringList facts{code_};
    if (seated_here) facts << t("Your seat is kept");
    if (listing != nullptr) {
        if (listing->locked) facts << t("Password");
        facts << RulesWording::settings(listing->settings);
        if (listing->status == Status::finished) facts << t("Finished");
        if (listing->spectators > 0) facts << t("Watching: {count}", {{"count", listing->spectators}});
    }
    const bool has_free_seat = listing != nullptr && !(listing->seats.first && listing->seats.second);
    if (listing == nullptr || (seated_here && has_free_seat)) {
        players_->show_sentence(t("Your room"), {});
    } else {
        show_players(listing->seats);
    }
    facts_->setText(facts.join(" · "));
    join_->setText(seated_here ? t("Return") : t("Join"));
    set_role(join_, seated_here || (listing != nullptr && has_someone_online(listing->seats)) ? "primary" : "");
    join_->setVisible(seated_here || (has_free_seat && (has_account || !listing->settings.rated)));
    watch_->setVisible(!seated_here);
    turn_->hide();
}

void RoomRow::show_seat(const proto::HeldSeat& seat) {
    show_room(&seat.listing, true, seat.listing.settings.rated);
    if (!seat.to_act) return;
    const bool is_mine = seat.to_act == seat.you;
    turn_->setText(is_mine ? t("Your turn")
                           : t("{name}'s turn", {{"name", Wording::short_name(seat.listing.seats, *seat.to_act)}}));
    set_role(turn_, is_mine ? "good" : "muted");
    turn_->show();
}

void RoomRow::show_players(const proto::Seats& seats) {
    if (seats.first && seats.second) {
        show_versus(*players_, seats, Seat::first);
        return;
    }
    const QString name = NameLabel::blank(0);
    players_->show_sentence(
        has_someone_online(seats) ? t("{name} is waiting", {{"name", name}}) : t("{name} is away", {{"name", name}}),
        {plate_of(seats, seats.first ? Seat::first : Seat::second)});
}

}  // namespace gomoku::desktop
