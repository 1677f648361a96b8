// The part of MainWindow that shows a tournament, and leads its players to their boards and back.

#include <QDialog>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/tournament/fixture_bar.hpp"
#include "client/desktop/tournament/tournament_page.hpp"

namespace gomoku::desktop {

void MainWindow::follow_tournaments() {
    connect(&remote_.tournament(), &TournamentWatch::opened, this, [this] {
        build_tournament_page();
        show_page();
    });
    connect(&remote_.tournament_inbox(), &TournamentInbox::summoned, this, &MainWindow::answer_summons);
    connect(&remote_.tournament_inbox(), &TournamentInbox::addressed, this, [this] {
        alerts_.call_for_attention();
        drop_notice_in_view();
    });
    connect(&remote_, &RemoteLink::arbiter_spoke, &alerts_, &Alerts::call_for_attention);
}

void MainWindow::build_tournament_page() {
    if (tournament_page_ != nullptr) std::exchange(tournament_page_, nullptr)->deleteLater();
    if (remote_.tournament().id().empty()) return;
    tournament_page_ = new TournamentPage(remote_);
    pages_->addWidget(tournament_page_);
    connect(tournament_page_, &TournamentPage::room_chosen, this, &MainWindow::go_to_board);
    connect(tournament_page_, &TournamentPage::sign_in_requested, start_page_, &StartPage::sign_in);
    connect(tournament_page_, &TournamentPage::registration_requested, start_page_, &StartPage::create_account);
}

void MainWindow::add_fixture_bar() {
    auto* bar = new FixtureBar(remote_, room_page_);
    connect(bar, &FixtureBar::standings_requested, this, &MainWindow::go_to_standings);
    room_page_->pin_above(bar);
}

void MainWindow::answer_summons() {
    TournamentInbox& inbox = remote_.tournament_inbox();
    if (remote_.room()) inbox.drop_summons(remote_.room()->state.code);
    if (inbox.summonses().empty()) return;
    alerts_.call_for_attention();
    const bool is_busy =
        remote_.is_playing() || remote_.is_entering() || is_playing_locally() || viewer_.has_unsaved_work();
    if (!is_busy) go_to_board(std::string(inbox.summonses().front().room));
}

void MainWindow::go_to_board(const std::string& code) {
    const bool is_there = remote_.room() && remote_.room()->state.code == code;
    if (is_playing_locally()) {
        ask_to_confirm(this, t("Leave this game? It will not be kept."), t("Leave"),
                       [this, code] { enter_board(code); });
    } else if (remote_.is_playing() && !is_there) {
        ask_to_confirm(this, t("Leave while the game goes on? Your seat is kept, and the start page leads back to it."),
                       t("Leave"), [this, code] { enter_board(code); });
    } else {
        enter_board(code);
    }
}

void MainWindow::enter_board(const std::string& code) {
    for (QDialog* dialog : findChildren<QDialog*>()) {
        if (dialog->isVisible() && !dialog->property(kept_open).toBool()) dialog->reject();
    }
    if (!viewer_.has_unsaved_work()) viewer_.close();
    if (remote_.room() && remote_.room()->state.code == code) {
        is_room_behind_ = false;
        show_page();
        return;
    }
    leave_finished_board();
    // A seat's holder gets it whatever the role.
    remote_.enter(proto::request::Join{code, proto::Role::spectator});
}

void MainWindow::go_to_standings() {
    if (!remote_.room() || !remote_.room()->state.tournament) return;
    is_room_behind_ = true;
    remote_.tournament().open(remote_.room()->state.tournament->id);
    leave_finished_board();
    show_page();
}

/// A spectator has nothing to keep there either.
void MainWindow::leave_finished_board() {
    if (remote_.room() && remote_.room()->state.tournament && !remote_.is_playing()) remote_.leave();
}

/// The tournament's own page shows it already.
void MainWindow::drop_notice_in_view() {
    const auto& notice = remote_.tournament_inbox().notice();
    if (notice && pages_->currentWidget() == tournament_page_ && notice->tournament == remote_.tournament().id())
        remote_.tournament_inbox().dismiss_notice();
}

}  // namespace gomoku::desktop
