// The part of MainWindow that leads to the lessons, puzzles and studies of a server's web page.

#include <QDialog>
#include <QMenuBar>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/board/board_page.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {
namespace {

void explain_missing_page(QWidget* parent, const QString& why) {
    auto* dialog = new QDialog(parent);
    QVBoxLayout* layout = set_up_dialog(dialog, t("Help"), 380);
    layout->addWidget(make_label(why, "", "no_page"));
    layout->addWidget(make_button(t("Close"), "close", [dialog] { dialog->accept(); }, "primary"), 0, Qt::AlignRight);
    dialog->open();
}

}  // namespace

void MainWindow::build_help_menu() {
    QMenu* help = menuBar()->addMenu(t("&Help"));
    help->addAction(t("&Learn to play"), Qt::Key_F1, this, [this] { open_help("learn"); });
    help->addAction(t("&Puzzles"), this, [this] { open_help("puzzles"); });
    help->addAction(t("&Studies"), this, [this] { open_help("study"); });
}

void MainWindow::offer_lessons(BoardPage& page) {
    connect(&page, &BoardPage::lesson_requested, this, [this](const QString& lesson) { open_help("learn/" + lesson); });
}

void MainWindow::open_help(const QString& path) {
    const Session& session = remote_.session();
    const auto remembered = parse_destination(profile_.server());
    if (session.is_connected() && session.standing().has_study) {
        open_page(session.archive().value(), path);
    } else if (session.is_connected()) {
        explain_missing_page(this, t("This server is of an older version, which has no lessons, puzzles or studies."));
    } else if (remembered) {
        const QString question = t(
            "Lessons, puzzles and studies are on a server's web page. This window is not connected to {server}, so its "
            "page may not open.",
            {{"server", remembered->server.to_string()}});
        ask_to_confirm(this, question, t("Open it anyway"),
                       [server = archive_at(remembered->server), path] { open_page(server, path); });
    } else {
        explain_missing_page(
            this,
            t("Lessons, puzzles and studies are on a server's web page, and no server is chosen. Enter one on the "
              "start page, or run gomoku-server on this computer. Analysis and review need none."));
    }
}

}  // namespace gomoku::desktop
