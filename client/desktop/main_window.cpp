#include "client/desktop/main_window.hpp"

#include <QApplication>
#include <QMenuBar>
#include <QScreen>
#include <QVBoxLayout>

#include "client/desktop/invite/device_dialogs.hpp"
#include "client/desktop/invite/invite_dialog.hpp"
#include "client/desktop/language.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/room/chat_panel.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

MainWindow::MainWindow(const Launch& launch, const LinkTiming& timing)
    : profile_(launch.profile), remote_(profile_, timing) {
    if (launch.name) profile_.borrow_player_name(*launch.name);
    if (const auto& destination = launch.destination) {
        profile_.set_server(destination->server.to_string());
        if (destination->access_code) profile_.set_access_code(destination->server, *destination->access_code);
    }
    resize(QSize(1280, 750).boundedTo(screen()->availableSize() * 0.95));

    if (launch.local) local_.start({});
    connect(&local_, &Link::room_changed, this, &MainWindow::show_page);
    connect(&remote_, &Link::room_changed, this, &MainWindow::show_page);
    connect(&remote_, &Link::connection_changed, this, &MainWindow::show_link_state);
    connect(this, &MainWindow::attention_wanted, this, [this] { QApplication::alert(this); });

    build();
    if (launch.entry) start_page_->enter(*launch.entry);
    if (launch.destination && launch.destination->device_code)
        start_page_->take_device_code(*launch.destination->device_code);
}

MainWindow::~MainWindow() {
    delete takeCentralWidget();  // The pages refer to the links and the profile, so they go first.
}

void MainWindow::build() {
    use_language(profile_.language());
    build_menus();

    delete takeCentralWidget();
    room_page_ = nullptr;
    banner_ = make_label({}, "banner", "banner");
    banner_->setAlignment(Qt::AlignCenter);
    start_page_ = new StartPage(remote_, profile_);
    pages_ = new QStackedWidget;
    pages_->addWidget(start_page_);
    connect(start_page_, &StartPage::local_game_requested, this, [this](const proto::Settings& settings) {
        local_.start(settings);
        remote_.hang_up();
    });

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(pages_, 1);
    show_page();
}

void MainWindow::build_menus() {
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    build_game_menu();

    QMenu* board = menuBar()->addMenu(tr("&Board"));
    add_board_option(board, tr("Move &numbers"), Qt::CTRL | Qt::Key_M, &BoardOptions::move_numbers);
    add_board_option(board, tr("&Confirm a move with a second click"), {}, &BoardOptions::confirm_clicks);
    QAction* sound = board->addAction(tr("&Sounds"), Qt::CTRL | Qt::Key_S, this,
                                      [this](bool checked) { profile_.set_sound_muted(!checked); });
    sound->setCheckable(true);
    sound->setChecked(!profile_.sound_muted());

    // Each language is named in itself, for those who cannot read the current one.
    QMenu* language = menuBar()->addMenu(tr("&Language"));
    add_language(language, tr("Same as the system"), Language::system);
    add_language(language, "English", Language::english);
    add_language(language, "简体中文", Language::chinese);
}

void MainWindow::build_game_menu() {
    QMenu* game = menuBar()->addMenu(tr("&Game"));
    QAction* give = game->addAction(tr("Continue on &another device…"), this,
                                    [this] { (new GiveCodeDialog(remote_, profile_, this))->open(); });
    QAction* take =
        game->addAction(tr("Continue &from another device…"), this, [this] { start_page_->take_device_code({}); });
    game->addSeparator();
    game->addAction(tr("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    const auto enable = [this, give, take] {
        give->setEnabled(remote_.is_online());
        take->setEnabled(remote_.is_online() && !remote_.room());
    };
    connect(&remote_, &Link::connection_changed, game, enable);
    connect(&remote_, &Link::room_changed, game, enable);
    enable();
}

void MainWindow::add_board_option(QMenu* menu, const QString& text, const QKeySequence& key,
                                  bool BoardOptions::* option) {
    QAction* action = menu->addAction(text, key, this, [this, option](bool checked) {
        BoardOptions options = profile_.board_options();
        options.*option = checked;
        profile_.set_board_options(options);
        if (room_page_ != nullptr) room_page_->set_board_options(options);
    });
    action->setCheckable(true);
    action->setChecked(profile_.board_options().*option);
}

void MainWindow::add_language(QMenu* menu, const QString& text, Language language) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(profile_.language() == language);
    const auto switch_language = [this, language] {
        profile_.set_language(language);
        build();
    };
    // Queued, because building deletes the menu that is calling.
    connect(action, &QAction::triggered, this, switch_language, Qt::QueuedConnection);
}

Link* MainWindow::active_link() {
    if (local_.room()) return &local_;
    return remote_.room() ? &remote_ : nullptr;
}

void MainWindow::show_page() {
    Link* link = active_link();
    if (link == nullptr) {
        if (room_page_ != nullptr) std::exchange(room_page_, nullptr)->deleteLater();
        pages_->setCurrentWidget(start_page_);
        start_page_->setFocus();
        start_page_->connect_link();
    } else if (room_page_ == nullptr) {
        room_page_ = new RoomPage(*link);
        room_page_->set_board_options(profile_.board_options());
        connect(room_page_, &RoomPage::invite_requested, this, &MainWindow::invite);
        connect(room_page_, &RoomPage::time_runs_low, this, [this] {
            if (!profile_.sound_muted()) emit sound_wanted(Sound::low_time);
        });
        if (link == &remote_ && remote_.has_chat()) room_page_->add_chat(new ChatPanel(remote_, profile_));
        pages_->setCurrentIndex(pages_->addWidget(room_page_));
        room_page_->setFocus();
    }
    show_link_state();
    show_whether_awaited();
    sound_change();
}

void MainWindow::show_link_state() {
    banner_->setVisible(remote_.room() && !remote_.is_online());
    banner_->setText(Wording::trouble(remote_));
}

void MainWindow::show_whether_awaited() {
    const auto& room = remote_.room();
    QStringList title{tr("Gomoku")};
    Awaited awaited;
    if (room) {
        title.prepend(QString::fromStdString(room->state.code));
        awaited = awaiting_me(*room);
        if (awaited.turn) title.prepend(Wording::headline(room->state, room->you));
    }
    setWindowTitle(title.join(" – "));

    const bool is_news =
        (awaited.turn && awaited.turn != last_awaited_.turn) || (awaited.offer && awaited.offer != last_awaited_.offer);
    last_awaited_ = awaited;
    if (is_news && !isActiveWindow()) emit attention_wanted();
}

void MainWindow::sound_change() {
    const Link* link = active_link();
    const auto room = link != nullptr ? link->room() : std::nullopt;
    const auto before = std::exchange(last_heard_, room ? std::optional(room->state) : std::nullopt);
    if (!room || profile_.sound_muted()) return;
    if (const auto sound = before ? sound_of(*before, room->state) : sound_of_entering(*room))
        emit sound_wanted(*sound);
}

void MainWindow::invite() {
    const bool locked = remote_.room().value().state.locked;
    auto* dialog = new InviteDialog(remote_, profile_, room_page_);
    connect(dialog, &InviteDialog::copied, this, [this, locked](const QString& link) {
        room_page_->notify((locked ? tr("Copied %1. Send the password too.") : tr("Copied %1")).arg(link));
    });
    dialog->open();
}

}  // namespace gomoku::desktop
