#include "client/desktop/replay/replay_page.hpp"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QShortcut>
#include <QWheelEvent>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/analysis/analysis_panel.hpp"
#include "client/desktop/analysis/review_panel.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/nameplates.hpp"
#include "client/desktop/replay/edit_bar.hpp"
#include "client/desktop/replay/file_panel.hpp"
#include "client/desktop/replay/notes_panel.hpp"
#include "client/desktop/replay/replay_wording.hpp"
#include "client/desktop/room/move_list.hpp"
#include "client/desktop/room/player_card.hpp"
#include "client/desktop/room/room_view.hpp"
#include "client/desktop/rules_wording.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "common/record/move_list.hpp"

namespace gomoku::desktop {
namespace {

constexpr qsizetype longest_fact = 80;

void link_profile(NameLabel& name, const proto::Person& person, const std::optional<Archive>& archive) {
    if (archive && person.has_account) name.set_action([server = *archive, person] { open_profile(server, person); });
}

}  // namespace

ReplayPage::ReplayPage(Viewer& viewer, QAction& move_numbers, const Pace& pace)
    : viewer_(viewer),
      cards_{new PlayerCard(Seat::first), new PlayerCard(Seat::second)},
      moves_(new MoveList(MoveList::Use::replay)),
      notes_(new NotesPanel),
      edit_bar_(new EditBar),
      analysis_(new AnalysisPanel(pace.analysis_nodes)),
      review_(new ReviewPanel(pace.analysis_nodes)),
      refusal_(make_label(t("Finish your rated or tournament game first. Until then the computer does not analyse, "
                            "review or play from a position."),
                          "call", "competing")),
      title_(make_elided_label("strong", "replay_title")),
      settings_(make_label({}, "muted", "settings")),
      headline_(make_label({}, "headline", "headline")),
      detail_(make_label({}, "muted", "detail")),
      clocks_(make_label({}, "muted", "clocks")),
      fault_(make_label({}, "bad", "fault")),
      choices_(make_label({}, "muted", "choices")),
      call_(make_label({}, "call", "call")),
      thinker_(pace) {
    panel()->addLayout(build_header());
    panel()->addWidget(call_);
    for (QWidget* part : std::initializer_list<QWidget*>{refusal_, analysis_, review_, edit_bar_})
        panel()->addWidget(part);
    for (const Seat seat : both_seats) panel()->addWidget(cards_[seat]);
    add_status({headline_, detail_, clocks_, fault_});
    choices_->setContentsMargins(2, 0, 2, 0);
    panel()->addWidget(choices_);
    panel()->addWidget(moves_, 1);
    panel()->addWidget(build_copy_buttons());
    pin_below(build_buttons());
    pin_below(build_footer(move_numbers));
    call_->hide();
    build_aside();
    add_keys();

    connect(&viewer, &Viewer::game_changed, this, [this] { go_to(study().step()); });
    connect(moves_, &MoveList::stepped, this, [this] { go_to(moves_->shown()); });
    connect(notes_, &NotesPanel::branch_chosen, this, &ReplayPage::go_to_node, Qt::QueuedConnection);
    connect_editing();
    connect_advice();
    show_position();
    let_computer_answer();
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
    go_to(study().step() - notches);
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

void ReplayPage::build_aside() {
    aside_ = new QWidget;
    auto* layout = new QVBoxLayout(aside_);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(notes_, 1);
    has_file_panel_ = viewer_.file() && FilePanel::has_content(*viewer_.file());
    if (has_file_panel_) {
        const record::Reading& reading = viewer_.file()->reading;
        const bool has_lists = reading.games.size() > 1 || !reading.errors.empty();
        layout->addWidget(new FilePanel(viewer_), has_lists ? 2 : 0);
    }
    set_aside(aside_, Aside::scrolls);
}

QWidget* ReplayPage::build_copy_buttons() {
    copy_link_ = make_button(t("Copy l&ink"), "copy_link", [this] { emit link_requested(); });
    copies_ = new QWidget;
    auto* row = new QHBoxLayout(copies_);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(make_button(t("&Copy moves"), "copy_moves", [this] { copy_moves(); }));
    row->addWidget(copy_link_);
    return copies_;
}

QLayout* ReplayPage::build_buttons() {
    try_ = make_button(t("&Try moves and add notes"), "try", [this] { toggle_editing(); });
    auto* buttons = new QVBoxLayout;
    buttons->addLayout(build_advice_buttons());
    buttons->addWidget(try_);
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
        connect(arrows_.back(), &QShortcut::activated, this, [this, by = step] { go_to(study().step() + by); });
    }
    for (const auto& [key, step] : {std::pair{Qt::Key_Up, -1}, std::pair{Qt::Key_Down, 1}}) {
        arrows_.push_back(new QShortcut(key, board(), nullptr, nullptr, Qt::WidgetShortcut));
        connect(arrows_.back(), &QShortcut::activated, this, [this, by = step] { switch_variation(by); });
    }
    connect(new QShortcut(QKeySequence::Copy, this), &QShortcut::activated, this, &ReplayPage::copy_moves);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, [this] {
        if (review_->is_retrying()) {
            review_->toggle_retry();
        } else if (replay().tool()) {
            toggle_editing();
        } else {
            viewer_.close();
        }
    });
}

void ReplayPage::show_game() {
    const proto::ArchivedGame game = replay().game();
    const proto::RoomState room = room_after(game);
    const bool needs_room = replay().tool() || shown_advice();
    show_origin();
    const bool has_players = !game.black.name.empty() || !game.white.name.empty() || game.result;
    for (const Seat seat : both_seats) {
        cards_[seat]->show_room(room, std::nullopt, false);
        link_profile(cards_[seat]->name(), person_of(room.seats[seat].value()), viewer_.archive());
        cards_[seat]->show_score(game.result.has_value());
        cards_[seat]->setHidden(needs_room || !has_players);
    }
    choices_->setText(ReplayWording::opening_choices(game).join('\n'));
    choices_->setHidden(needs_room || choices_->text().isEmpty());
    copies_->setHidden(shown_advice().has_value());
    copy_link_->setHidden(!viewer_.archive());
}

void ReplayPage::show_origin() {
    const auto& file = viewer_.file();
    const proto::ArchivedGame game = replay().game();
    const record::Record& told = study().game();
    QStringList facts;
    if (file && file->reading.games.size() > 1)
        facts << t("Game {number} of {count}", {{"number", file->shown + 1}, {"count", file->reading.games.size()}});
    if (!told.event.empty()) facts << QString::fromStdString(told.event).left(longest_fact);
    if (!told.round.empty())
        facts << t("Round {round}", {{"round", QString::fromStdString(told.round).left(longest_fact)}});
    if (!told.place.empty()) facts << QString::fromStdString(told.place).left(longest_fact);
    if (game.began) facts << ReplayWording::date(game);
    facts << RulesWording::settings(game.settings);
    const QString name = game.began ? t("Replay") : t("New record");
    title_->setText(file ? file->name : name);
    settings_->setText(facts.join(" · "));
}

void ReplayPage::show_position() {
    const Replay& shown = replay();
    const bool is_editing = shown.tool().has_value();
    show_game();
    show_advice();
    show_board();
    show_steps();
    note_result(shown.result());
    headline_->setText(ReplayWording::headline(shown));
    const bool review_says_it = !review_->isHidden() && !study().is_in_variation();  // And a low window needs the room.
    for (QLabel* label : {headline_, settings_}) label->setHidden(review_says_it);
    show_unless_empty(detail_, review_says_it ? QString() : ReplayWording::detail(shown));
    show_unless_empty(clocks_, is_editing || shown_advice() ? QString() : ReplayWording::clocks(shown));
    show_unless_empty(fault_, ReplayWording::fault(shown));
    notes_->show_replay(shown);
    aside_->setHidden(notes_->isHidden() && !has_file_panel_);
    edit_bar_->show_replay(shown);
    try_->setHidden(is_editing);
    try_->setEnabled(shown.judged().has_value());
}

void ReplayPage::go_to(int step) {
    thinker_.stop();
    study().go_to_step(step);
    show_position();
    if (study().node() == study().line().back()) let_computer_answer();
}

void ReplayPage::go_to_node(record::NodeId node) {
    study().go_to(node);
    go_to(study().step());
}

void ReplayPage::copy_moves() {
    const record::Position end(study().tree(), study().line().back());
    if (end.start() != Board(end.start().size()) || end.first_mover() != Color::black) {
        notify(t("This line starts from a position, which moves alone cannot tell. Save it as SGF."));
        return;
    }
    QApplication::clipboard()->setText(QString::fromStdString(record::join_moves(end.moves())));
    notify(t("The moves are copied."));
}

}  // namespace gomoku::desktop
