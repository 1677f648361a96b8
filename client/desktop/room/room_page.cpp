#include "client/desktop/room/room_page.hpp"

#include <QGridLayout>
#include <QHBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/people/person_menu.hpp"
#include "client/desktop/room/claim_bar.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/room/offer_bar.hpp"
#include "client/desktop/room/permissions.hpp"
#include "client/desktop/room/player_card.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/room/turn_bar.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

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
      delay_(make_label({}, "muted", "delay_note")),
      headline_(make_label({}, "headline", "headline")),
      detail_(make_label({}, "muted", "detail")),
      spectators_(new NameLabel("muted", "spectators")) {
    build_panel();
    connect(board(), &BoardWidget::point_chosen, this, &RoomPage::place_stone);
    connect(board(), &BoardWidget::chosen_empty_handed, this, &RoomPage::explain_idle_click);
    connect(offer_, &OfferBar::acted, this, &RoomPage::play);
    connect(turn_, &TurnBar::acted, this, [this](const proto::request::Play& play) { link_.send(play); });
    connect(turn_, &TurnBar::lesson_requested, this, [this] { emit lesson_requested("openings"); });
    connect(&tick_, &QTimer::timeout, this, &RoomPage::show_clocks);
    connect(moves_, &MoveList::stepped, this, &RoomPage::refresh);
    connect(claim_, &ClaimBar::claimed, this, [this] { play(action::Claim{}); });
    connect(claim_, &ClaimBar::abort_requested, this, &RoomPage::call_off);
    connect(&link, &Link::room_changed, this, &RoomPage::refresh);
    connect(&link, &Link::room_changed, this, &RoomPage::tell_news);
    connect(&link, &Link::move_on_its_way_changed, this, &RoomPage::refresh);
    connect(&link, &Link::connection_changed, this, &RoomPage::refresh);
    connect(&link, &Link::happened, this, &RoomPage::on_event);
    connect(&link, &Link::refused, this, &RoomPage::on_refusal);
    refresh();
    tell_news();
}

RoomPage::Place RoomPage::place() const {
    return {.draft = turn_->draft(), .moves_shown = moves_->shown()};
}

void RoomPage::return_to(const Place& place) {
    turn_->set_draft(place.draft);
    moves_->look_at(place.moves_shown);
    refresh();
}

void RoomPage::link_people() {
    are_people_linked_ = true;
    spectators_->set_action([this] { emit spectators_requested(); });
    refresh();
}

QLayout* RoomPage::build_header() {
    invite_ = make_button(t("&Invite"), "invite", [this] { emit invite_requested(); });
    auto* header = new QGridLayout;
    header->setVerticalSpacing(0);
    header->addWidget(title_, 0, 0);
    header->addWidget(settings_, 1, 0);
    header->addWidget(delay_, 2, 0, 1, 2);
    header->addWidget(invite_, 0, 1, 2, 1, Qt::AlignTop);
    header->setColumnStretch(0, 1);
    return header;
}

QLayout* RoomPage::build_buttons() {
    const auto offer = [this](OfferKind kind) { return [this, kind] { play(action::MakeOffer{kind}); }; };
    undo_ = make_button(t("&Undo"), "undo", offer(OfferKind::undo));
    draw_ = make_button(t("&Draw"), "draw", offer(OfferKind::draw));
    resign_ = make_button(t("&Resign"), "resign", [this] { resign(); });
    abort_ = make_button(t("Call the game &off"), "abort", [this] { call_off(); });
    pass_ = make_button(t("Pass"), "pass", [this] { pass(); });
    pause_ = make_button(t("&Pause"), "pause", offer(OfferKind::pause));
    new_game_ = make_button(t("&New game"), "new_game", [this] { offer_new_game(); });
    replay_ = make_button(t("Repla&y"), "replay", [this] { emit replay_requested(); });
    review_ = make_button(t("Re&view"), "review", [this] { emit review_requested(); });
    review_->setToolTip(t("Where the game was lost, and what was better"));
    take_seat_ = make_button(t("&Take the free seat"), "take_seat", [this] { take_seat(std::nullopt); });

    auto* buttons = new QVBoxLayout;
    auto* during_play = new QHBoxLayout;
    for (QPushButton* button : {undo_, draw_, resign_, abort_}) during_play->addWidget(button);
    buttons->addWidget(take_seat_);
    buttons->addLayout(during_play);
    auto* rarer = new QHBoxLayout;
    for (QPushButton* button : {pass_, pause_, replay_, review_, new_game_}) rarer->addWidget(button);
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
    footer->setSpacing(0);
    footer->addWidget(spectators_, 1);
    // Here, because no other button ever stands in this place.
    unseat_ = make_button(t("&Free the other seat"), "unseat", [this] { unseat(); }, "quiet");
    footer->addWidget(unseat_);
    footer->addWidget(make_button(t("L&eave"), "leave", [this] { leave(); }, "quiet"));
    pin_below(footer);
}

void RoomPage::refresh() {
    const auto& room = link_.room();
    if (!room) return;
    const proto::RoomState& state = room->state;
    const proto::Permissions may = my_permissions(link_);

    turn_->show_room(*room, may);
    turn_->setEnabled(link_.is_online());
    moves_->show_moves(state.moves);
    board()->set_view(view_of(*room));
    title_->setText(title());
    settings_->setText(RulesWording::settings(state.settings));
    const Duration delay = state.settings.spectator_delay;
    show_unless_empty(delay_, delay > Duration::zero()
                                  ? t("Spectators see the game {time} later.", {{"time", RulesWording::span(delay)}})
                                  : QString());
    show_people(state);
    show_status(state);
    offer_->show_room(*room, may);
    offer_->setEnabled(link_.is_online());
    claim_->show_room(*room);
    claim_->setEnabled(link_.is_online());
    show_controls(*room, may);
    show_clocks();
}

BoardView RoomPage::view_of(const proto::Snapshot& room) const {
    if (const auto moves = moves_->looking_back_to()) return earlier_view(room.state, *moves);
    BoardView view = board_view(room, turn_->draft());
    view.on_its_way = link_.move_on_its_way();
    if (!link_.is_online() || view.on_its_way) view.in_hand.reset();
    return view;
}

void RoomPage::show_people(const proto::RoomState& state) {
    for (const Seat seat : both_seats) {
        cards_[seat]->show_room(state, me(), !link_.is_local());
        NameLabel& name = cards_[seat]->name();
        name.set_action({});
        if (!are_people_linked_ || !state.seats[seat]) continue;
        if (const proto::Person person = person_of(*state.seats[seat]); has_menu(person, link_.player_id()))
            name.set_action([this, person, &name] { emit person_chosen(person, name.below()); });
    }
    spectators_->show_sentence(link_.is_local() ? QString() : t("Watching: {count}", {{"count", state.spectators}}),
                               {});
}

void RoomPage::show_status(const proto::RoomState& state) {
    QString headline = Wording::headline(state, me());
    QString detail = Wording::detail(state, me());
    if (const auto moves = moves_->looking_back_to()) {
        detail = t("Looking back at move {number} of {count}", {{"number", *moves}, {"count", state.moves.size()}});
        if (is_my_turn()) headline = t("Go to “Live” to play");
    }
    if (state.turn && link_.is_waiting()) detail = t("Waiting for the server…");
    if (state.invited && !link_.is_online() && !link_.is_waiting()) {
        headline = t("No game");
        detail.clear();
    }
    headline_->setText(headline);
    detail_->setText(detail);
    note_result(state.result);
}

/// Says what has changed that the board does not show, and brings into view what has begun to wait for the player.
void RoomPage::tell_news() {
    const auto& room = link_.room();
    const auto before = std::exchange(last_seen_, room);
    if (!room) return;
    const proto::RoomState& state = room->state;
    if (!before || before->state.turn != state.turn || before->state.paused != state.paused) reveal(turn_);
    if (!before || before->state.offer != state.offer) reveal(offer_);
    if (!before || before->state.until_claim.has_value() != state.until_claim.has_value()) reveal(claim_);
    if (!before) return;

    QStringList news;
    if (before->you && !room->you) news << t("You no longer have a seat here, but you can watch.");
    if (were_colours_swapped(before->state, state)) news << Wording::colors_swapped(state, me());
    if (has_offer_lapsed(before->state, state)) news << t("The offer has lapsed.");
    if (!news.empty()) announce(news.join(' '));
}

QString RoomPage::title() const {
    if (link_.is_shared()) return t("At one computer");
    if (link_.is_local()) return t("Against the computer, offline");
    const proto::RoomState& state = link_.room().value().state;
    if (const auto& fixture = state.tournament)
        return t("Round {round}, board {board}", {{"round", fixture->round}, {"board", fixture->board}});
    return t("Room {code}", {{"code", QString::fromStdString(state.code)}});
}

void RoomPage::show_clocks() {
    const auto face = link_.clock();
    tick_.stop();
    if (!face) return;
    const proto::Snapshot& room = link_.room().value();
    const bool is_low = is_running_low(*face, room.state.settings);
    // Only the server can say that the time is up. It may have stood still itself, and then gives the time back.
    const bool is_overdue = !link_.is_local() && face->running && face->allowance(*face->running) <= Duration::zero();
    for (const Seat seat : both_seats) cards_[seat]->show_clock(*face, is_low, link_.is_waiting() || is_overdue);
    const bool is_mine = is_low && face->running == room.you;
    if (!std::exchange(was_low_, is_mine) && is_mine) emit time_runs_low();
    if (face->running && link_.is_online()) tick_.start(tick_time);
}

/// A button that a game will need keeps its place, and is greyed out while it cannot be used.
void RoomPage::show_controls(const proto::Snapshot& room, proto::Permissions may) {
    using proto::Permission;
    const bool shared = link_.is_shared();
    const bool seated = room.you.has_value();
    const bool is_over = room.state.result.has_value();
    const bool is_casual = !room.state.tournament;
    const bool has_play_ahead = seated && (is_casual || !is_over);
    const bool can_call_off = may.has(Permission::abort);
    const bool can_pass = link_.is_online() && is_my_turn() && room.state.turn->may_pass;
    const auto can = [&](Permission permission) { return link_.is_online() && may.has(permission); };
    const auto present = [](QPushButton* button, bool visible, bool enabled) {
        button->setVisible(visible);
        button->setEnabled(enabled);
    };
    present(invite_, is_casual && !link_.is_local() && !has_computer(room.state.seats) && !room.state.invited, true);
    present(undo_, has_play_ahead && room.state.settings.undo, can(Permission::undo));
    present(draw_, has_play_ahead && !shared, can(Permission::draw));
    present(resign_, has_play_ahead && !shared && !can_call_off, can(Permission::resign));
    present(abort_, can_call_off, can(Permission::abort));
    present(pass_, seated && !is_over && room.state.settings.rule == Rule::renju, can_pass);
    present(pause_, is_casual && seated && !is_over && (!link_.is_local() || room.state.clock), can(Permission::pause));
    present(replay_, is_over, true);
    present(review_, is_over && !room.state.moves.empty(), true);
    present(new_game_, is_casual && seated, can(Permission::rematch));
    present(unseat_, can(Permission::unseat), can(Permission::unseat));
    present(take_seat_, can(Permission::sit), can(Permission::sit));
    set_role(invite_, seated && !(room.state.seats.first && room.state.seats.second) ? "primary" : "");
    set_role(new_game_, can(Permission::rematch) && room.state.result && !room.state.offer ? "primary" : "");
}

void RoomPage::on_event(const proto::Open<proto::Event>& event, std::optional<Seat> by) {
    const auto& room = link_.room();
    if (event == proto::Event::resume && !by) notify(t("The arbiter has resumed the game."));
    if (!room || !by || event == proto::Event::rating || event == proto::Event::player) return;
    const QString text = by == me() ? QString() : Wording::event(event, Wording::short_name(room->state.seats, *by));
    if (!text.isEmpty()) {
        notify(text);
    } else if (event != proto::Event::presence) {
        drop_notice();  // Play has moved on from whatever it said.
    }
}

bool RoomPage::is_my_turn() const {
    return link_.room() && awaiting_me(*link_.room()).turn;
}

std::optional<Seat> RoomPage::me() const {
    return link_.room() && !link_.is_shared() ? link_.room()->you : std::nullopt;
}

}  // namespace gomoku::desktop
