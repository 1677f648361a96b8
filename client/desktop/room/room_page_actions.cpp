// The part of RoomPage that turns clicks into requests, and asks first where one could do harm.

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/password_dialog.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/room/turn_bar.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

namespace request = proto::request;

void RoomPage::play(const Action& action) {
    if (const auto& room = link_.room()) link_.send(request::Play{.action = action, .game = room->state.game});
}

void RoomPage::place_stone(Point point) {
    const auto& room = link_.room();
    if (!room || !room->state.turn) return;
    drop_notice();
    if (room->state.turn->action != TurnAction::propose) {
        link_.send(request::Play{.action = action::Move{point}, .turn = room->state.turn->id});
    } else if (turn_->toggle(point)) {
        refresh();
    } else {
        notify(t("You have marked enough. Click a marked point to free it."));
    }
}

void RoomPage::explain_idle_click() {
    if (!moves_->looking_back_to()) return;
    if (!is_my_turn()) {
        notify(t("This is an earlier position. Press Live to play on."));
        return;
    }
    moves_->look_at(static_cast<int>(link_.room().value().state.moves.size()));
    refresh();
    notify(t("You were looking back, so no stone was placed. This is the game as it stands."));
}

void RoomPage::pass() {
    const request::Play pass{.action = action::Pass{}, .turn = link_.room().value().state.turn.value().id};
    ask_to_confirm(this, t("Place no stone this turn? Two passes in a row draw the game."), t("Pass"),
                   [this, pass] { link_.send(pass); });
}

void RoomPage::take_seat(std::optional<std::string> password) {
    if (const auto& room = link_.room())
        link_.send(request::Join{room->state.code, proto::Role::player, std::move(password)});
}

void RoomPage::on_refusal(const proto::Error& error) {
    const auto& room = link_.room();
    if (!room || error.code != proto::ErrorCode::bad_password) {
        notify(Wording::error(error));
        return;
    }
    auto* dialog = new PasswordDialog(QString::fromStdString(room->state.code), false, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { take_seat(dialog->password()); });
    dialog->open();
}

void RoomPage::resign() {
    // Built now: if another game begins while the question is open, that one is not resigned.
    const request::Play resignation{.action = action::Resign{}, .game = link_.room().value().state.game};
    ask_to_confirm(this, t("Resign this game? Your opponent wins it."), t("Resign"),
                   [this, resignation] { link_.send(resignation); });
}

void RoomPage::call_off() {
    const request::Abort abort{link_.room().value().state.game};
    ask_to_confirm(this, t("Call this game off? It counts for nobody."), t("Call the game off"),
                   [this, abort] { link_.send(abort); });
}

void RoomPage::unseat() {
    const proto::Snapshot& room = link_.room().value();
    const Seat seat = other(room.you.value());
    const QString question = t("Take the seat from {name}, who may then only watch for 10 minutes?",
                               {{"name", Wording::short_name(room.state.seats, seat)}});
    ask_to_confirm(this, question, t("Free the other seat"), [this, seat, meant = room.state.seats[seat].value().id] {
        // Someone else may have sat down while the question was open.
        const auto& now = link_.room();
        if (now && now->state.seats[seat] && now->state.seats[seat]->id == meant) link_.send(request::Unseat{});
    });
}

void RoomPage::offer_new_game() {
    const proto::RoomState& state = link_.room().value().state;
    const request::Play offer{.action = action::MakeOffer{OfferKind::rematch}, .game = state.game};
    // Here no other person has to agree, so a slip of the finger would end the game.
    if (state.status == Status::playing && (link_.is_local() || has_computer(state.seats))) {
        ask_to_confirm(this, t("Call this game off, and start again?"), t("New game"),
                       [this, offer] { link_.send(offer); });
    } else {
        link_.send(offer);
    }
}

void RoomPage::leave() {
    const auto& room = link_.room();
    const bool in_play = room && room->you && room->state.status == Status::playing && link_.is_online();
    if (!in_play || (link_.is_local() && room->state.moves.empty())) {
        link_.leave();
        return;
    }
    const QString question =
        link_.is_local() ? t("Leave this game? It will not be kept.")
                         : t("Leave while the game goes on? Your seat is kept, and the start page leads back to it.");
    ask_to_confirm(this, question, t("Leave"), [this] { link_.leave(); });
}

}  // namespace gomoku::desktop
