#include "client/desktop/replay/replay_page.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QShortcut>
#include <QWheelEvent>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/replay/file_panel.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/room/player_card.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "common/record/move_list.hpp"

namespace gomoku::desktop {

ReplayPage::ReplayPage(Viewer& viewer, QAction& move_numbers)
    : viewer_(viewer),
      cards_{new PlayerCard(Seat::first), new PlayerCard(Seat::second)},
      moves_(new MoveList(MoveList::Use::replay)),
      title_(make_elided_label("strong", "replay_title")),
      settings_(make_label({}, "muted", "settings")),
      headline_(make_label({}, "headline", "headline")),
      detail_(make_label({}, "muted", "detail")),
      fault_(make_label({}, "bad", "fault")),
      choices_(make_label({}, "muted", "choices")),
      call_(make_label({}, "call", "call")) {
    panel()->addLayout(build_header());
    panel()->addWidget(call_);
    for (const Seat seat : both_seats) panel()->addWidget(cards_[seat]);
    add_status({headline_, detail_, fault_});
    choices_->setContentsMargins(2, 0, 2, 0);
    panel()->addWidget(choices_);
    panel()->addWidget(build_variation_bar());
    panel()->addWidget(moves_, 1);
    panel()->addLayout(build_buttons());
    panel()->addLayout(build_footer(move_numbers));
    call_->hide();
    if (viewer.file() && FilePanel::has_content(*viewer.file())) set_aside(new FilePanel(viewer), Aside::scrolls);
    add_keys();

    connect(&viewer, &Viewer::game_changed, this, &ReplayPage::show_game);
    connect(moves_, &MoveList::stepped, this, [this] { go_to(moves_->shown()); });
    connect(board(), &BoardWidget::point_chosen, this, [this](Point point) { try_move(point); });
    connect(board(), &BoardWidget::chosen_empty_handed, this, [this] {
        if (try_->isVisible() && try_->isEnabled()) notify(t("To place stones here, choose “Try my own moves”."));
    });
    show_game();
}

void ReplayPage::show_room_behind(const Link& link) {
    const proto::Snapshot& room = link.room().value();
    const Awaited awaited = link.is_shared() ? Awaited{} : awaiting_me(room);
    if (awaited.offer) {
        call_->setText(Wording::offer(room.state, room.state.offer.value(), room.you));
    } else {
        call_->setText(awaited.turn ? t("It is your turn in the room.") : QString());
    }
    call_->setVisible(!call_->text().isEmpty());
    back_->setText(t("Bac&k to the room"));
    set_role(back_, call_->text().isEmpty() ? "" : "primary");
}

void ReplayPage::wheelEvent(QWheelEvent* event) {
    if (!board()->geometry().contains(event->position().toPoint())) return;  // A list that is at its end passes it on.
    wheel_turn_ += event->angleDelta().y();
    const int notches = wheel_turn_ / QWheelEvent::DefaultDeltasPerStep;
    wheel_turn_ %= QWheelEvent::DefaultDeltasPerStep;
    go_to(replay().position() - notches);
}

QLayout* ReplayPage::build_header() {
    back_ = make_button(t("Bac&k"), "back", [this] { viewer_.close(); });
    auto* header = new QGridLayout;
    header->setVerticalSpacing(2);
    header->addWidget(title_, 0, 0);
    header->addWidget(back_, 0, 1);
    header->addWidget(settings_, 1, 0, 1, 2);
    header->setColumnStretch(0, 1);
    return header;
}

QWidget* ReplayPage::build_variation_bar() {
    pass_ = make_button(t("Pass"), "pass", [this] { try_move(std::nullopt); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(make_button(t("&Return to the game"), "stop_trying", [this] { toggle_trying(); }, "primary"), 1);
    buttons->addWidget(pass_);
    variation_bar_ = new QFrame;
    set_role(variation_bar_, "prompt");
    auto* layout = new QVBoxLayout(variation_bar_);
    layout->setContentsMargins(12, 10, 12, 12);
    layout->addWidget(make_label(t("A variation: the stones ringed in blue are yours. Step back to try others.")));
    layout->addLayout(buttons);
    return variation_bar_;
}

QLayout* ReplayPage::build_buttons() {
    try_ = make_button(t("&Try my own moves"), "try", [this] { toggle_trying(); });
    copy_link_ = make_button(t("Copy l&ink"), "copy_link", [this] { emit link_requested(); });
    auto* copies = new QHBoxLayout;
    copies->addWidget(make_button(t("&Copy moves"), "copy_moves", [this] { copy_moves(); }));
    copies->addWidget(copy_link_);
    auto* buttons = new QVBoxLayout;
    buttons->addWidget(try_);
    buttons->addLayout(copies);
    return buttons;
}

QLayout* ReplayPage::build_footer(QAction& move_numbers) {
    auto* numbers = new QCheckBox(t("Move &numbers"));
    numbers->setObjectName("move_numbers");
    numbers->setFocusPolicy(Qt::TabFocus);
    numbers->setChecked(move_numbers.isChecked());
    connect(numbers, &QCheckBox::clicked, &move_numbers, &QAction::trigger);
    connect(&move_numbers, &QAction::toggled, numbers, &QCheckBox::setChecked);
    auto* footer = new QHBoxLayout;
    footer->addWidget(numbers, 1);
    footer->addWidget(make_button(t("&Save…"), "save", [this] { emit save_requested(); }), 1);
    return footer;
}

void ReplayPage::add_keys() {
    for (const auto& [key, step] : {std::pair{Qt::Key_Left, -1}, std::pair{Qt::Key_Right, 1}}) {
        arrows_.push_back(new QShortcut(key, this));
        connect(arrows_.back(), &QShortcut::activated, this, [this, by = step] { go_to(replay().position() + by); });
    }
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, this, &ReplayPage::copy_moves);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] {
        if (replay().tried_from()) {
            toggle_trying();
        } else {
            viewer_.close();
        }
    });
}

void ReplayPage::show_game() {
    const proto::ArchivedGame& game = replay().game();
    const proto::RoomState room = room_after(game);
    show_origin();
    for (const Seat seat : both_seats) {
        cards_[seat]->show_room(room, std::nullopt, false);
        cards_[seat]->show_score(game.result.has_value());
    }
    choices_->setText(ReplayWording::opening_choices(game).join('\n'));
    fault_->setText(ReplayWording::fault(replay()));
    fault_->setHidden(fault_->text().isEmpty());
    copy_link_->setHidden(!viewer_.archive());
    moves_->show_moves({});  // Another game may begin with the same moves, at other times.
    show_position();
}

void ReplayPage::show_origin() {
    const auto& file = viewer_.file();
    const proto::ArchivedGame& game = replay().game();
    QStringList facts;
    if (file && file->reading.games.size() > 1)
        facts << t("Game {number} of {count}", {{"number", file->shown + 1}, {"count", file->reading.games.size()}});
    if (game.began) facts << ReplayWording::date(game);
    facts << RulesWording::settings(game.settings);
    title_->setText(file ? file->name : t("Replay"));
    settings_->setText(facts.join(" · "));
}

void ReplayPage::show_position() {
    const Replay& shown = replay();
    const bool is_trying = shown.tried_from().has_value();
    board()->set_view(shown.view());
    moves_->show_moves(shown.line(), shown.game().move_times, shown.tried_from());
    moves_->look_at(shown.position());
    headline_->setText(ReplayWording::headline(shown));
    detail_->setText(ReplayWording::detail(shown));
    detail_->setHidden(detail_->text().isEmpty());
    choices_->setHidden(is_trying || choices_->text().isEmpty());

    variation_bar_->setHidden(!is_trying);
    pass_->setHidden(!shown.may_pass());
    try_->setHidden(is_trying);
    try_->setEnabled(shown.can_try());
    for (QShortcut* arrow : arrows_) arrow->setEnabled(!is_trying);  // Then they move the board's cursor.
}

void ReplayPage::go_to(int position) {
    replay().go_to(position);
    show_position();
}

void ReplayPage::toggle_trying() {
    if (replay().tried_from()) {
        replay().stop_trying();
    } else {
        replay().start_trying();
    }
    board()->setFocus();
    drop_notice();
    show_position();
}

void ReplayPage::try_move(const Move& move) {
    replay().try_move(move);
    drop_notice();
    show_position();
}

void ReplayPage::copy_moves() {
    const record::Written written = record::write_moves({.moves = replay().line()});
    QApplication::clipboard()->setText(QString::fromStdString(written.text).trimmed());
    notify(t("The moves are copied."));
}

}  // namespace gomoku::desktop
