// The part of MainWindow that takes games in, from files, the clipboard, drops and rooms, and gives them out.

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>

#include "client/desktop/invite/invite_dialog.hpp"
#include "client/desktop/invite/reach.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/replay/position_dialog.hpp"
#include "client/desktop/replay/replay_page.hpp"
#include "client/desktop/replay/save_dialog.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!event->mimeData()->hasUrls() && !event->mimeData()->hasText()) return;
    event->setDropAction(Qt::CopyAction);  // After a move, the source would delete its file.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open_data(*event->mimeData());
}

void MainWindow::choose_file() {
    auto* dialog = new QFileDialog(this, t("Open a game"), profile_.games_folder());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({t("Games ({patterns})", {{"patterns", game_file_patterns}}), t("All files (*)")});
    connect(dialog, &QFileDialog::fileSelected, this, [this](const QString& path) {
        profile_.set_games_folder(QFileInfo(path).path());
        viewer_.open_file(path);
    });
    dialog->open();
}

void MainWindow::set_up_position() {
    auto* dialog = new PositionDialog(this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { viewer_.open_new(dialog->choice()); });
    dialog->open();
}

void MainWindow::ask_to_drop_work(const QString& question, const std::function<void()>& go_on) {
    ask_to_confirm(this, question, t("Drop them"), go_on);
}

void MainWindow::paste() {
    const QMimeData nothing;
    const QMimeData* clipboard = QApplication::clipboard()->mimeData();
    open_data(clipboard != nullptr ? *clipboard : nothing);
}

void MainWindow::open_data(const QMimeData& content) {
    const QUrl url = content.urls().value(0);
    const QString text = url.isEmpty() ? content.text() : url.toString(QUrl::FullyEncoded);
    const bool is_sgf = text.trimmed().startsWith('(');  // Its comments may hold links.
    const auto link = is_sgf ? std::nullopt : parse_destination(text);
    if (url.isLocalFile()) {
        viewer_.open_file(url.toLocalFile());
    } else if (link && link->game) {
        Archive archive = archive_at(link->server);
        if (link->access_code) archive.access_code = link->access_code;
        viewer_.fetch(archive, *link->game);
    } else if (link && link->tournament && pages_->currentWidget() == start_page_) {
        start_page_->follow_tournament_link(*link, true);
    } else {
        viewer_.open_text(text);
    }
}

void MainWindow::replay_room_game(std::optional<Advice> advice) {
    const proto::ArchivedGame game = active_link()->game();
    if (active_link()->is_local()) {
        viewer_.open_game(game, std::nullopt, advice);
    } else {
        viewer_.fetch(remote_.session().archive().value(), QString::fromStdString(game.id), advice);
    }
}

void MainWindow::save_game() {
    auto* page = qobject_cast<BoardPage*>(pages_->currentWidget());
    const bool is_replay = page == replay_page_;
    if (is_replay) viewer_.keep_edits();
    const GameFile* file = is_replay && viewer_.file() ? &*viewer_.file() : nullptr;
    auto* dialog = new SaveDialog(is_replay ? *viewer_.replay() : Replay(active_link()->game()), file, profile_, this);
    if (is_replay) {
        replay_page_->stop_thinking();
        connect(dialog, &QDialog::finished, replay_page_, [this, shown = replay_page_] {
            if (shown == replay_page_) shown->let_computer_answer();
        });
        connect(&viewer_, &Viewer::changed, dialog, &QDialog::reject);  // Its file is gone then.
        connect(dialog, &SaveDialog::saved, this, [this](const QString&, bool is_whole, bool has_all_games) {
            if (is_whole) viewer_.note_saved(has_all_games);
        });
    }
    if (!is_replay && !active_link()->is_local() && last_room_->result)
        dialog->complete_from(remote_.session().archive().value(), remote_.session().timing());
    connect(dialog, &SaveDialog::saved, page,
            [page](const QString& name) { page->notify(t("Saved {file}", {{"file", name}})); });
    dialog->open();
}

void MainWindow::share_game() {
    const Archive& archive = viewer_.archive().value();
    const Invite game{.access_code = archive.access_code,
                      .game = QString::fromStdString(viewer_.replay()->archive_id())};
    delete replay_page_->findChild<Reach*>({}, Qt::FindDirectChildrenOnly);  // An earlier click's.
    auto* reach = new Reach(archive.server, remote_.session(), profile_, replay_page_);
    const auto share = [reach, game, page = replay_page_] {
        const auto announce = [page](const QString& link) { page->notify(t("Copied {link}", {{"link", link}})); };
        if (const auto address = reach->for_others()) {
            QApplication::clipboard()->setText(address->invite_link(game));
            announce(address->invite_link(game));
            return;
        }
        auto* dialog = new InviteDialog(reach, game, page);
        connect(dialog, &InviteDialog::copied, page, announce);
        dialog->open();
    };
    connect(reach, &Reach::became_known, replay_page_, share);
    if (reach->is_known()) share();
}

}  // namespace gomoku::desktop
