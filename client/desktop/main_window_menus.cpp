// The part of MainWindow that makes and serves its menus.

#include <QMenuBar>

#include "client/desktop/invite/device_dialogs.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/replay/replay_page.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

void MainWindow::build_menus() {
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    build_game_menu();
    build_board_menu();
    build_account_menu();

    // Each language is named in itself, for those who cannot read the current one.
    QMenu* language = menuBar()->addMenu(t("&Language"));
    add_language(language, t("Same as the system"), Language::system);
    add_language(language, "English", Language::english);
    add_language(language, "简体中文", Language::chinese);
    build_help_menu();
}

void MainWindow::build_game_menu() {
    QMenu* game = menuBar()->addMenu(t("&Game|menu"));
    game->addAction(t("&Open a file…"), QKeySequence::Open, this, &MainWindow::choose_file);
    // A text field that has the focus keeps the usual key for itself.
    game->addAction(t("&Paste moves or a game's link"), this, &MainWindow::paste)
        ->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_V, QKeySequence(QKeySequence::Paste)});
    game->addAction(t("Set &up a position…"), this, &MainWindow::set_up_position);
    save_ = game->addAction(t("&Save the game…"), QKeySequence::Save, this, &MainWindow::save_game);
    game->addSeparator();
    QAction* give = game->addAction(t("Continue on &another device…"), this,
                                    [this] { (new GiveCodeDialog(remote_, profile_, this))->open(); });
    QAction* take =
        game->addAction(t("Continue &from another device…"), this, [this] { start_page_->take_device_code({}); });
    game->addSeparator();
    game->addAction(t("&Quit"), QKeySequence(Qt::CTRL | Qt::Key_Q), this, &QWidget::close);

    const auto enable = [this, give, take] {
        give->setEnabled(remote_.is_online());
        take->setEnabled(remote_.is_online() && !remote_.room() && !local_.room());
    };
    connect(&remote_, &Link::connection_changed, game, enable);
    connect(&remote_, &Link::room_changed, game, enable);
    connect(&local_, &Link::room_changed, game, enable);
    enable();
}

void MainWindow::build_board_menu() {
    QMenu* board = menuBar()->addMenu(t("&Board"));
    move_numbers_ = add_board_option(board, t("Move &numbers"), Qt::CTRL | Qt::Key_M, &BoardOptions::move_numbers);
    add_board_option(board, t("&Confirm a move with a second click"), {}, &BoardOptions::confirm_clicks);
    QAction* sound = board->addAction(t("&Sounds"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, this,
                                      [this](bool checked) { profile_.set_sound_muted(!checked); });
    sound->setCheckable(true);
    const auto show_sound = [this, sound] { sound->setChecked(!profile_.sound_muted()); };
    connect(board, &QMenu::aboutToShow, this, show_sound);  // Another window may have changed it.
    show_sound();
}

QAction* MainWindow::add_board_option(QMenu* menu, const QString& text, const QKeySequence& key,
                                      bool BoardOptions::* option) {
    QAction* action = menu->addAction(text, key, this, [this, option](bool checked) {
        BoardOptions options = profile_.board_options(board_use());
        options.*option = checked;
        profile_.set_board_options(board_use(), options);
        show_board_options();
    });
    action->setCheckable(true);
    action->setChecked(profile_.board_options(board_use()).*option);
    return action;
}

void MainWindow::add_language(QMenu* menu, const QString& text, Language language) {
    QAction* action = menu->addAction(text);
    action->setCheckable(true);
    action->setChecked(profile_.language() == language);
    const auto switch_language = [this, language] {
        profile_.set_language(language);
        rebuild();
    };
    // Queued, because building deletes the menu that is calling.
    connect(action, &QAction::triggered, this, switch_language, Qt::QueuedConnection);
}

void MainWindow::show_board_options() {
    move_numbers_->setChecked(profile_.board_options(board_use()).move_numbers);
    if (room_page_ != nullptr) room_page_->set_board_options(profile_.board_options(BoardUse::room));
    if (replay_page_ != nullptr) replay_page_->set_board_options(profile_.board_options(BoardUse::replay));
}

}  // namespace gomoku::desktop
