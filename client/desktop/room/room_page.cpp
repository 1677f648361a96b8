#include "client/desktop/room/room_page.hpp"

#include <QGridLayout>
#include <QHBoxLayout>

#include "client/desktop/board/board_widget.hpp"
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

constexpr int panel_width = 310;
constexpr int chat_width = 240;
constexpr auto notice_time = std::chrono::seconds(6);
constexpr auto tick_time = std::chrono::milliseconds(50);

}  // namespace

RoomPage::RoomPage(Link& link)
    : link_(link),
      board_(new BoardWidget),
      cards_{new PlayerCard(Seat::first), new PlayerCard(Seat::second)},
      offer_(new OfferBar),
      claim_(new ClaimBar),
      turn_(new TurnBar),
      moves_(new MoveList),
      columns_(new QHBoxLayout(this)),
      title_(make_elided_label("strong", "room_title")),
      settings_(make_label({}, "muted", "settings")),
      headline_(make_label({}, "headline", "headline")),
      detail_(make_label({}, "muted", "detail")),
      notice_(make_label({}, "notice", "notice")),
      spectators_(make_elided_label("muted", "spectators")) {
    columns_->setContentsMargins(16, 16, 16, 16);
    columns_->setSpacing(16);
    columns_->addWidget(board_, 1);
    columns_->addWidget(build_panel());
    setFocusProxy(board_);

    notice_->hide();
    notice_expiry_.setSingleShot(true);
    connect(&notice_expiry_, &QTimer::timeout, notice_, &QWidget::hide);
    connect(board_, &BoardWidget::point_chosen, this, &RoomPage::place_stone);
    connect(offer_, &OfferBar::acted, this, &RoomPage::play);
    connect(board_, &BoardWidget::barred_point_chosen, this, &RoomPage::explain_bar);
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

void RoomPage::set_board_options(BoardOptions options) {
    board_->set_options(options);
}

void RoomPage::add_chat(QWidget* chat) {
    chat_ = chat;
    place_chat();
}

void RoomPage::resizeEvent(QResizeEvent* /*event*/) {
    place_chat();
}

void RoomPage::place_chat() {
    if (chat_ == nullptr) return;
    const bool has_own_column = width() - panel_width - chat_width >= height() * 9 / 10;
    if (chat_->parent() != nullptr && has_own_column == (chat_->parent() == this)) return;
    chat_->setMinimumWidth(has_own_column ? chat_width : 0);
    if (has_own_column) {
        columns_->insertWidget(0, chat_);
    } else {
        panel_->insertWidget(panel_->count() - 1, chat_, 1);
    }
}

void RoomPage::notify(const QString& text) {
    notice_->setText(text);
    notice_->show();
    notice_expiry_.start(notice_time);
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

QLayout* RoomPage::build_status() {
    auto* status = new QVBoxLayout;
    status->setContentsMargins(2, 4, 2, 4);
    status->setSpacing(2);
    for (QLabel* label : {headline_, detail_, notice_}) status->addWidget(label);
    return status;
}

QLayout* RoomPage::build_buttons() {
    const auto offer = [this](OfferKind kind) { return [this, kind] { play(action::MakeOffer{kind}); }; };
    undo_ = make_button(tr("&Undo"), "undo", offer(OfferKind::undo));
    draw_ = make_button(tr("&Draw"), "draw", offer(OfferKind::draw));
    resign_ = make_button(tr("&Resign"), "resign", [this] { resign(); });
    pass_ = make_button(tr("Pass"), "pass", [this] { pass(); });
    pause_ = make_button(tr("&Pause"), "pause", offer(OfferKind::pause));
    new_game_ = make_button(tr("&New game"), "new_game", offer(OfferKind::rematch));
    unseat_ = make_button(tr("&Free the other seat"), "unseat", [this] { link_.send(request::Unseat{}); });
    take_seat_ = make_button(tr("&Take the free seat"), "take_seat", [this] { take_seat(std::nullopt); });

    auto* buttons = new QVBoxLayout;
    auto* during_play = new QHBoxLayout;
    for (QPushButton* button : {undo_, draw_, resign_}) during_play->addWidget(button);
    buttons->addWidget(unseat_);
    buttons->addWidget(take_seat_);
    buttons->addLayout(during_play);
    auto* rarer = new QHBoxLayout;
    for (QPushButton* button : {pass_, pause_, new_game_}) rarer->addWidget(button);
    buttons->addLayout(rarer);
    return buttons;
}

QWidget* RoomPage::build_panel() {
    auto* panel = new QWidget;
    panel_ = new QVBoxLayout(panel);
    panel_->setContentsMargins(0, 0, 0, 0);
    panel_->setSpacing(8);
    panel_->addLayout(build_header());
    for (const Seat seat : both_seats) panel_->addWidget(cards_[seat]);
    panel_->addLayout(build_status());
    panel_->addWidget(turn_);
    panel_->addWidget(offer_);
    panel_->addWidget(claim_);
    panel_->addWidget(moves_, 1);
    panel_->addLayout(build_buttons());

    auto* footer = new QHBoxLayout;
    footer->addWidget(spectators_, 1);
    footer->addWidget(make_button(tr("L&eave"), "leave", [this] { leave(); }, "quiet"));
    panel_->addLayout(footer);
    QScrollArea* scroll = make_scrollable(panel);
    scroll->setFixedWidth(panel_width);
    return scroll;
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
    board_->set_view(std::move(view));
    title_->setText(local ? tr("At one computer") : tr("Room %1").arg(QString::fromStdString(state.code)));
    settings_->setText(RulesWording::settings(state.settings));
    for (const Seat seat : both_seats) cards_[seat]->show_room(state, me(), !local);
    headline_->setText(Wording::headline(state, me()));
    detail_->setText(looking_back_to ? tr("Looking back at move %1 of %2").arg(*looking_back_to).arg(state.moves.size())
                                     : Wording::detail(state, me()));
    offer_->show_room(*room);
    offer_->setEnabled(link_.is_online());
    claim_->show_room(*room, link_.claim_deadline());
    claim_->setEnabled(link_.is_online());
    spectators_->setText(local ? QString() : tr("Watching: %1").arg(state.spectators));
    show_controls(*room);
    show_clocks();

    if (was_seated_ && !room->you) notify(tr("You no longer have a seat here, but you can watch."));
    was_seated_ = room->you.has_value();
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
    const bool local = link_.is_local();
    const bool seated = room.you.has_value();
    RoomControls controls = local ? local_controls(room) : online_controls(room);
    if (!link_.is_online()) controls = {};

    const auto present = [this](QPushButton* button, bool visible, bool enabled) {
        if (button->hasFocus() && !enabled) board_->setFocus();
        button->setVisible(visible);
        button->setEnabled(enabled);
    };
    present(invite_, !local, true);
    present(undo_, seated && (local || room.state.settings.undo), controls.undo);
    present(draw_, seated && !local, controls.draw);
    present(resign_, seated && !local, controls.resign);
    present(pass_, seated && room.state.settings.rule == Rule::renju, controls.pass);
    present(pause_, seated && (!local || room.state.clock), controls.pause);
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
        notice_->hide();  // Play has moved on from whatever it said.
    }
}

std::optional<Seat> RoomPage::me() const {
    return link_.room() && !link_.is_local() ? link_.room()->you : std::nullopt;
}

void RoomPage::play(const Action& action) {
    if (const auto& room = link_.room()) link_.send(request::Play{.action = action, .game = room->state.game});
}

void RoomPage::place_stone(Point point) {
    const auto& room = link_.room();
    if (!room || !room->state.turn) return;
    notice_->hide();
    if (room->state.turn->action != TurnAction::propose) {
        link_.send(request::Play{.action = action::Move{point}, .turn = room->state.turn->id});
    } else if (turn_->toggle(point)) {
        refresh();
    } else {
        notify(tr("You have marked enough. Click a marked point to free it."));
    }
}

void RoomPage::explain_bar(Point point) {
    const BoardView& view = board_->view();
    if (const auto foul = view.forbidden.find(point); foul != view.forbidden.end()) {
        notify(tr("%1 is forbidden to black: %2.").arg(Wording::move(point), RulesWording::foul(foul->second)));
    } else {
        notify(view.only ? tr("Only the shaded points are allowed now.")
                         : tr("That point is symmetric to one that you have marked."));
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
