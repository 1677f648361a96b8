#include "client/desktop/main_window.hpp"

#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QScreen>
#include <QVBoxLayout>

#include "client/desktop/account/news_bar.hpp"
#include "client/desktop/connection_bar.hpp"
#include "client/desktop/invite/invite_dialog.hpp"
#include "client/desktop/language.hpp"
#include "client/desktop/look/form_state.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/challenge_list.hpp"
#include "client/desktop/replay/replay_page.hpp"
#include "client/desktop/replay/wait_page.hpp"
#include "client/desktop/room/chat_panel.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/room/seek_bar.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/tournament_news.hpp"
#include "client/desktop/tournament/tournament_page.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {
namespace {

/// Enough for a room's players, status and chat at once, and little enough for a screen of 600 lines.
constexpr int least_page_height = 500;

}  // namespace

MainWindow::MainWindow(const Launch& launch, const LinkTiming& timing, const Pace& pace)
    : profile_(launch.profile), pace_(pace), remote_(profile_, timing), viewer_(timing) {
    if (launch.name) profile_.set_player_name(*launch.name, NameOrigin::flag);
    if (const auto& destination = launch.destination) {
        profile_.set_server(destination->server.to_string());
        if (destination->access_code) profile_.set_access_code(destination->server, *destination->access_code);
    }
    resize(QSize(1280, 750).boundedTo(screen()->availableSize() * 0.95));
    setAcceptDrops(true);

    if (launch.local) local_.start({});
    if (launch.file) viewer_.open_file(*launch.file);
    if (const auto& link = launch.destination; link && link->game) viewer_.fetch(archive_at(link->server), *link->game);
    connect(&local_, &Link::room_changed, this, &MainWindow::follow_room);
    connect(&remote_, &Link::room_changed, this, [this] {
        if (remote_.room() && local_.room()) local_.leave();  // It would hide the room that the user has asked for.
        follow_room();
    });
    connect(&viewer_, &Viewer::changed, this, [this] {
        is_viewer_behind_ = false;
        build_viewer_page();
        show_page();
    });
    connect(&fair_play_, &FairPlay::changed, this, [this] {
        if (replay_page_ != nullptr) replay_page_->set_competing(fair_play_.is_competing());
    });
    connect(&viewer_, &Viewer::consent_needed, this, &MainWindow::ask_to_drop_work);
    connect(&alerts_, &Alerts::sound_wanted, this, &MainWindow::sound_wanted);
    connect(&alerts_, &Alerts::attention_wanted, this, &MainWindow::attention_wanted);
    connect(this, &MainWindow::attention_wanted, this, [this] { QApplication::alert(this); });
    follow_account();
    follow_tournaments();

    build();
    if (launch.entry && launch.is_invite && !launch.name) {
        start_page_->follow_invite(std::get<proto::request::Join>(*launch.entry));
    } else if (launch.entry) {
        start_page_->enter_at_launch(*launch.entry);
    } else if (const auto& link = launch.destination; link && link->tournament && !launch.local) {
        start_page_->follow_tournament_link(*link, launch.name.has_value());
    }
    if (launch.destination && launch.destination->device_code)
        start_page_->take_device_code(*launch.destination->device_code);
}

MainWindow::~MainWindow() {
    replay_page_ = nullptr;
    delete takeCentralWidget();  // The pages refer to the members, so they go first.
}

void MainWindow::closeEvent(QCloseEvent* event) {
    QStringList questions;
    if (viewer_.has_unsaved_work()) questions << t("Your changes to the record are not saved. Drop them?");
    if (is_playing_locally()) questions << t("Quit in the middle of this game? It will not be kept.");
    if (may_quit_ || questions.empty()) return;
    event->ignore();
    ask_to_confirm(this, questions.join('\n'), t("Quit"), [this] {
        may_quit_ = true;
        close();
    });
}

void MainWindow::rebuild() {
    const FormState form(*pages_);
    const auto place = room_page_ != nullptr ? std::optional(room_page_->place()) : std::nullopt;
    build();
    form.restore(*pages_);
    if (place) room_page_->return_to(*place);
}

void MainWindow::build() {
    use_language(profile_.language());
    build_menus();

    delete takeCentralWidget();
    tournament_page_ = nullptr;
    room_page_ = nullptr;
    viewer_page_ = replay_page_ = nullptr;
    pages_ = new QStackedWidget;
    pages_->setMinimumHeight(least_page_height);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(new NewsBar(remote_, profile_, centralWidget()));
    auto* news = new TournamentNews(remote_, centralWidget());
    connect(news, &TournamentNews::room_chosen, this, &MainWindow::go_to_board);
    layout->addWidget(news);
    connection_bar_ = new ConnectionBar(remote_, profile_, centralWidget());
    layout->addWidget(connection_bar_);
    layout->addWidget(pages_, 1);

    build_start_page();
    build_tournament_page();
    build_viewer_page();
    follow_room();
    pages_->currentWidget()->setFocus();
}

void MainWindow::build_start_page() {
    start_page_ = new StartPage(remote_, profile_);
    pages_->addWidget(start_page_);
    connect(start_page_, &StartPage::local_game_requested, this, [this](const proto::request::Create& create) {
        local_.start(create, start_page_->player_name());
        // A connection that brings no room by itself is kept, so that a tournament can still call the player.
        const bool may_bring_a_room =
            remote_.is_entering() || remote_.quick_match().is_on() || remote_.quick_match().may_bring_a_room();
        if (may_bring_a_room || !remote_.session().identity()) remote_.hang_up();
    });
    connect(start_page_, &StartPage::game_chosen, this,
            [this](const proto::ArchivedGame& game) { viewer_.open_game(game, remote_.session().archive()); });
    connect(start_page_, &StartPage::game_link_entered, this,
            [this](const QString& game) { viewer_.fetch(remote_.session().archive().value(), game); });
    connect(start_page_, &StartPage::refused_out_of_view, this, [this](const QString& why) {
        if (auto* page = qobject_cast<BoardPage*>(pages_->currentWidget())) page->notify(why);
        if (pages_->currentWidget() == tournament_page_) tournament_page_->notify(why);
    });
    connect(start_page_, &StartPage::file_requested, this, &MainWindow::choose_file);
    connect(start_page_, &StartPage::paste_requested, this, &MainWindow::paste);
}

void MainWindow::build_room_page(Link& link) {
    // A quick match can come while another way into a game is being chosen.
    for (QDialog* dialog : start_page_->findChildren<QDialog*>()) {
        if (dialog->isVisible()) dialog->reject();
    }
    room_page_ = new RoomPage(link);
    connect(room_page_, &RoomPage::invite_requested, this, &MainWindow::invite);
    connect(room_page_, &RoomPage::replay_requested, this, [this] { replay_room_game(std::nullopt); });
    connect(room_page_, &RoomPage::review_requested, this, [this] { replay_room_game(Advice::review); });
    offer_lessons(*room_page_);
    connect(room_page_, &RoomPage::time_runs_low, this, [this] { alerts_.sound(Sound::low_time); });
    if (&link == &remote_) {
        room_page_->pin_above(new SeekBar(remote_.quick_match(), room_page_));
        room_page_->set_aside(new ChatPanel(remote_, profile_), BoardPage::Aside::pinned);
        if (remote_.session().standing().has_accounts()) link_people();
        if (remote_.room()->state.tournament) add_fixture_bar();
    }
    pages_->addWidget(room_page_);
    show_board_options();
}

void MainWindow::build_viewer_page() {
    if (viewer_page_ != nullptr) {
        viewer_.disconnect(viewer_page_);
        if (replay_page_ != nullptr) replay_page_->stop_all_work();
        viewer_page_->deleteLater();  // One of its buttons may have led here.
    }
    replay_page_ = viewer_.replay() && !viewer_.wait() ? new ReplayPage(viewer_, *move_numbers_, pace_) : nullptr;
    viewer_page_ = replay_page_;
    if (viewer_.wait()) viewer_page_ = new WaitPage(viewer_);
    if (viewer_page_ != nullptr) pages_->addWidget(viewer_page_);
    if (replay_page_ != nullptr) {
        replay_page_->pin_above(new ChallengeList(remote_, ChallengeList::Shape::narrow, replay_page_));
        connect(replay_page_, &ReplayPage::save_requested, this, &MainWindow::save_game);
        connect(replay_page_, &ReplayPage::link_requested, this, &MainWindow::share_game);
        connect(replay_page_, &ReplayPage::advice_requested, &fair_play_, &FairPlay::restate);
        offer_lessons(*replay_page_);
    }
    fair_play_.set_watched(replay_page_ != nullptr);
    show_board_options();
}

Link* MainWindow::active_link() {
    if (local_.room()) return &local_;
    return remote_.room() ? &remote_ : nullptr;
}

bool MainWindow::is_playing_locally() const {
    const auto& room = local_.room();
    return room && room->state.status == Status::playing && !room->state.moves.empty();
}

void MainWindow::follow_room() {
    Link* link = active_link();
    auto before = std::exchange(last_room_, link != nullptr ? std::optional(link->room()->state) : std::nullopt);
    if (before && (!last_room_ || before->code != last_room_->code)) {
        before.reset();
        is_room_behind_ = false;
        if (room_page_ != nullptr) std::exchange(room_page_, nullptr)->deleteLater();
    }
    if (link != nullptr) {
        if (room_page_ == nullptr) build_room_page(*link);
        // A game that has begun comes to the front, since its clock may be running.
        const bool has_begun = !before || (before->game != last_room_->game && last_room_->status == Status::playing);
        if (has_begun && link->room()->you) {
            is_viewer_behind_ = viewer_.has_unsaved_work();
            if (!is_viewer_behind_) viewer_.close();
        }
        alerts_.sound_change(before, *link->room());
    }
    show_page();
    show_whether_awaited();
}

void MainWindow::show_page() {
    QWidget* page = start_page_;
    if (tournament_page_ != nullptr) page = tournament_page_;
    is_room_behind_ = is_room_behind_ && tournament_page_ != nullptr;
    if (room_page_ != nullptr && !is_room_behind_) page = room_page_;
    is_viewer_behind_ = is_viewer_behind_ && room_page_ != nullptr;
    if (viewer_page_ != nullptr && !is_viewer_behind_) page = viewer_page_;
    if (page != pages_->currentWidget()) {
        pages_->setCurrentWidget(page);
        page->setFocus();
    }
    if (page == start_page_) start_page_->apply_fields();
    if (replay_page_ != nullptr && room_page_ != nullptr) replay_page_->show_room_behind(*active_link());
    remote_.tournament().set_watched(page == tournament_page_);
    drop_notice_in_view();
    save_->setEnabled(page == replay_page_ || page == room_page_);
    connection_bar_->set_tournament_in_view(page == tournament_page_);
}

void MainWindow::show_whether_awaited() {
    const auto& room = remote_.room();
    QStringList title{t("Gomoku")};
    Awaited awaited;
    if (room) {
        title.prepend(QString::fromStdString(room->state.code));
        awaited = awaiting_me(*room);
        if (awaited.turn) title.prepend(Wording::headline(room->state, room->you));
    }
    setWindowTitle(title.join(" – "));
    alerts_.note_awaited(awaited);
}

void MainWindow::invite() {
    const bool locked = remote_.room().value().state.locked;
    auto* dialog = new InviteDialog(remote_, profile_, room_page_);
    connect(dialog, &InviteDialog::copied, this, [this, locked](const QString& link) {
        room_page_->notify(locked ? t("Copied {link}. Send the password too.", {{"link", link}})
                                  : t("Copied {link}", {{"link", link}}));
    });
    dialog->open();
}

}  // namespace gomoku::desktop
