#include "client/desktop/room/room_page.hpp"

#include <QGridLayout>
#include <QHBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/password_dialog.hpp"
#include "client/desktop/room/claim_bar.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/room/offer_bar.hpp"
#include "client/desktop/room/player_card.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/room/turn_bar.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

namespace request = proto::request;

constexpr auto tick_time = std::chrono::milliseconds(50);

}  // namespace

RoomPage::RoomPage(Link& link)
    : link_(link),
      cards_{new PlayerCard(Seat::first), new PlayerCard(Seat::second)},
      offer_(new OfferBar),
      claim_(new ClaimBar(link)),
      turn_(new TurnBar),
      moves_(new MoveList),
      title_(make_elided_label("strong", "room_title")),
      settings_(make_label({}, "muted", "settings")),
      headline_(make_label({}, "headline", "headline")),
      detail_(make_label({}, "muted", "detail")),
      spectators_(make_elided_label("muted", "spectators")) {
    build_panel();
    connect(board(), &BoardWidget::point_chosen, this, &RoomPage::place_stone);
    connect(offer_, &OfferBar::acted, this, &RoomPage::play);
    connect(turn_, &TurnBar::acted, this, [this](const request::Play& play) { link_.send(play); });
    connect(&tick_, &QTimer::timeout, this, &RoomPage::show_clocks);
    connect(moves_, &MoveList::stepped, this, &RoomPage::refresh);
    connect(claim_, &ClaimBar::claimed, this, [this] { play(action::Claim{}); });
    connect(&link, &Link::room_changed, this, &RoomPage::refresh);
    connect(&link, &Link::connection_changed, this, &RoomPage::refresh);
    connect(&link, &Link::happened, this, &RoomPage::on_event);
    connect(&link, &Link::refused, this, &RoomPage::on_refusal);
    refresh();
}

QLayout* RoomPage::build_header() {
    invite_ = make_button(tr("&Invite"), "invite", [this] { emit invite_requested(); });
    auto* header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->addWidget(title_, 0, 0);
    header->addWidget(settings_, 1, 0);
    header->addWidget(invite_, 0, 1, 2, 1, Qt::AlignTop);
    header->setColumnStretch(0, 1);
    return header;
}

QLayout* RoomPage::build_buttons() {
    const auto offer = [this](OfferKind kind) { return [this, kind] { play(action::MakeOffer{kind}); }; };
    undo_ = make_button(tr("&Undo"), "undo", offer(OfferKind::undo));
    draw_ = make_button(tr("&Draw"), "draw", offer(OfferKind::draw));
    resign_ = make_button(tr("&Resign"), "resign", [this] { resign(); });
    pass_ = make_button(tr("Pass"), "pass", [this] { pass(); });
    pause_ = make_button(tr("&Pause"), "pause", offer(OfferKind::pause));
    new_game_ = make_button(tr("&New game"), "new_game", [this] { offer_new_game(); });
    replay_ = make_button(tr("Repla&y"), "replay", [this] { emit replay_requested(); });
    unseat_ = make_button(tr("&Free the other seat"), "unseat", [this] { link_.send(request::Unseat{}); });
    take_seat_ = make_button(tr("&Take the free seat"), "take_seat", [this] { take_seat(std::nullopt); });

    auto* buttons = new QVBoxLayout;
    auto* during_play = new QHBoxLayout;
    for (QPushButton* button : {undo_, draw_, resign_}) during_play->addWidget(button);
    buttons->addWidget(unseat_);
    buttons->addWidget(take_seat_);
    buttons->addLayout(during_play);
    auto* rarer = new QHBoxLayout;
    for (QPushButton* button : {pass_, pause_, replay_, new_game_}) rarer->addWidget(button);
    buttons->addLayout(rarer);
    return buttons;
}

void RoomPage::build_panel() {
    panel()->addLayout(build_header());
    for (const Seat seat : both_seats) panel()->addWidget(cards_[seat]);
    add_status({headline_, detail_});
    panel()->addWidget(turn_);
    panel()->addWidget(offer_);
    panel()->addWidget(claim_);
    panel()->addWidget(moves_, 1);
    panel()->addLayout(build_buttons());

    auto* footer = new QHBoxLayout;
    footer->addWidget(spectators_, 1);
    footer->addWidget(make_button(tr("L&eave"), "leave", [this] { leave(); }, "quiet"));
    panel()->addLayout(footer);
}

void RoomPage::refresh() {
    const auto& room = link_.room();
    if (!room) return;
    const proto::RoomState& state = room->state;
    const bool local = link_.is_local();

    turn_->show_room(*room);
    turn_->setEnabled(link_.is_online());
    moves_->show_moves(state.moves);
    const auto looking_back_to = moves_->looking_back_to();
    BoardView view = looking_back_to ? earlier_view(state, *looking_back_to) : board_view(*room, turn_->draft());
    if (!link_.is_online()) view.in_hand.reset();
    board()->set_view(std::move(view));
    title_->setText(title());
    settings_->setText(RulesWording::settings(state.settings));
    for (const Seat seat : both_seats) cards_[seat]->show_room(state, me(), !local);
    headline_->setText(Wording::headline(state, me()));
    detail_->setText(looking_back_to ? tr("Looking back at move %1 of %2").arg(*looking_back_to).arg(state.moves.size())
                                     : Wording::detail(state, me()));
    offer_->show_room(*room);
    offer_->setEnabled(link_.is_online());
    claim_->show_room(*room);
    claim_->setEnabled(link_.is_online());
    spectators_->setText(local ? QString() : tr("Watching: %1").arg(state.spectators));
    show_controls(*room);
    show_clocks();

    if (was_seated_ && !room->you) notify(tr("You no longer have a seat here, but you can watch."));
    was_seated_ = room->you.has_value();
}

QString RoomPage::title() const {
    if (link_.is_shared()) return tr("At one computer");
    if (link_.is_local()) return tr("Against the computer, offline");
    return tr("Room %1").arg(QString::fromStdString(link_.room().value().state.code));
}

void RoomPage::show_clocks() {
    const auto face = link_.clock();
    tick_.stop();
    if (!face) return;
    const proto::Snapshot& room = link_.room().value();
    const bool is_low = is_running_low(*face, room.state.settings);
    for (const Seat seat : both_seats) cards_[seat]->show_clock(*face, is_low);
    const bool is_mine = is_low && face->running == room.you;
    if (!std::exchange(was_low_, is_mine) && is_mine) emit time_runs_low();
    if (face->running) tick_.start(tick_time);
}

void RoomPage::show_controls(const proto::Snapshot& room) {
    const bool shared = link_.is_shared();
    const bool seated = room.you.has_value();
    const bool is_over = room.state.result.has_value();
    RoomControls controls = shared ? shared_controls(room) : seat_controls(room);
    if (!link_.is_online()) controls = {};

    const auto present = [this](QPushButton* button, bool visible, bool enabled) {
        if (button->hasFocus() && !enabled) board()->setFocus();
        button->setVisible(visible);
        button->setEnabled(enabled);
    };
    present(invite_, !link_.is_local() && !has_computer(room.state.seats), true);
    present(undo_, seated && room.state.settings.undo, controls.undo);
    present(draw_, seated && !shared, controls.draw);
    present(resign_, seated && !shared, controls.resign);
    present(pass_, seated && !is_over && room.state.settings.rule == Rule::renju, controls.pass);
    present(pause_, seated && !is_over && (!link_.is_local() || room.state.clock), controls.pause);
    present(replay_, is_over, true);
    present(new_game_, seated, controls.new_game);
    present(unseat_, controls.unseat, controls.unseat);
    present(take_seat_, controls.take_seat, controls.take_seat);
    set_role(invite_, seated && !(room.state.seats.first && room.state.seats.second) ? "primary" : "");
    set_role(new_game_, controls.new_game && room.state.result && !room.state.offer ? "primary" : "");
}

void RoomPage::on_event(const proto::Open<proto::Event>& event, std::optional<Seat> by) {
    const auto& room = link_.room();
    if (!room || !by) return;
    const QString text = by == me() ? QString() : Wording::event(event, Wording::short_name(room->state.seats, *by));
    if (!text.isEmpty()) {
        notify(text);
    } else if (event != proto::Event::presence) {
        drop_notice();  // Play has moved on from whatever it said.
    }
}

std::optional<Seat> RoomPage::me() const {
    return link_.room() && !link_.is_shared() ? link_.room()->you : std::nullopt;
}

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
        notify(tr("You have marked enough. Click a marked point to free it."));
    }
}

void RoomPage::pass() {
    const request::Play pass{.action = action::Pass{}, .turn = link_.room().value().state.turn.value().id};
    ask_to_confirm(this, tr("Place no stone this turn? Two passes in a row draw the game."), tr("Pass"),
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
    ask_to_confirm(this, tr("Resign this game? Your opponent wins it."), tr("Resign"),
                   [this, resignation] { link_.send(resignation); });
}

void RoomPage::offer_new_game() {
    const proto::RoomState& state = link_.room().value().state;
    const request::Play offer{.action = action::MakeOffer{OfferKind::rematch}, .game = state.game};
    // The computer agrees at once, so a slip of the finger would end the game.
    if (state.status == Status::playing && has_computer(state.seats)) {
        ask_to_confirm(this, tr("Call this game off, and start again?"), tr("New game"),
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
        link_.is_local() ? tr("Leave this game? It will not be kept.")
                         : tr("Leave while the game goes on? Your seat is kept, and the start page leads back to it.");
    ask_to_confirm(this, question, tr("Leave"), [this] { link_.leave(); });
}

}  // namespace gomoku::desktop
