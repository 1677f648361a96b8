// The part of MainWindow that has to do with accounts: their menu, their news, and the other people in a room.

#include <QMenuBar>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/account/register_dialog.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/main_window.hpp"
#include "client/desktop/people/challenge_list.hpp"
#include "client/desktop/people/person_menu.hpp"
#include "client/desktop/people/spectators_dialog.hpp"
#include "client/desktop/room/room_page.hpp"
#include "client/desktop/start/new_game_dialog.hpp"
#include "client/desktop/start/start_page.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

void MainWindow::follow_account() {
    // Here, so that the code is shown even if the dialog that asked for it has been closed.
    connect(&remote_.session(), &Session::received, this, [this](const proto::Message& message) {
        const auto* change = std::get_if<proto::AccountChanged>(&message);
        if (change == nullptr || !change->recovery_code) return;
        auto* dialog = new RecoveryCodeDialog(QString::fromStdString(*change->recovery_code), this);
        dialog->setProperty(kept_open, true);
        dialog->open();
    });
    connect(&remote_, &RemoteLink::entry_refused, this, [this](const proto::Request& entry, const proto::Error& error) {
        const auto* challenge = std::get_if<proto::request::Challenge>(&entry);
        if (challenge != nullptr && error.code == proto::ErrorCode::no_such_player)
            open_challenge_dialog(remote_, std::nullopt, this)->amend(*challenge);
    });
    connect(&remote_.inbox(), &Inbox::challenged, this, [this] {
        if (!remote_.is_playing() && !local_.room()) alerts_.call_for_attention();
    });
}

void MainWindow::build_account_menu() {
    Session& session = remote_.session();
    QMenu* menu = menuBar()->addMenu(t("Account"));  // Each of its letters is the key of some button.
    QAction* sign_in = menu->addAction(t("Sign in"), this, [this] { start_page_->sign_in(); });
    QAction* create = menu->addAction(t("Create an account"), this, [this] { start_page_->create_account(); });
    QAction* challenge =
        menu->addAction(t("Challenge a player"), this, [this] { open_challenge_dialog(remote_, std::nullopt, this); });
    menu->addSeparator();
    add_page_links(menu);
    menu->addSeparator();
    QAction* sign_out = menu->addAction(t("Sign out"), this, [this, &session] {
        const auto leave = [&session] {
            if (session.is_signed_in()) session.sign_out();
        };
        if (remote_.is_playing()) {
            ask_to_confirm(this, t("Sign out while your game goes on? You get your seat back by signing in again."),
                           t("Sign out"), leave);
        } else {
            leave();
        }
    });

    const auto refresh = [=, this, &session] {
        const Standing& standing = session.standing();
        menu->menuAction()->setVisible(standing.has_accounts() || session.is_signed_in());
        sign_in->setVisible(!session.is_signed_in());
        sign_in->setEnabled(!remote_.room() && !local_.room());
        create->setVisible(standing.may_register());
        challenge->setVisible(standing.is_member());
        challenge->setEnabled(remote_.is_online() && !remote_.is_playing() && !local_.room());
        sign_out->setVisible(session.is_signed_in());
    };
    connect(&session, &Session::standing_changed, menu, refresh);
    connect(&remote_, &Link::connection_changed, menu, refresh);
    connect(&remote_, &Link::room_changed, menu, refresh);
    connect(&local_, &Link::room_changed, menu, refresh);
    refresh();
}

void MainWindow::add_page_links(QMenu* menu) {
    const Session& session = remote_.session();
    const auto add = [&](const QString& text, const char* path) {
        return menu->addAction(text, this, [&session, path] { open_page(session.archive().value(), path); });
    };
    QAction* profile = menu->addAction(t("My profile"), this, [this, &session] {
        open_profile(session.archive().value(), {remote_.player_id(), session.standing().name.toStdString()});
    });
    QAction* account = add(t("My account"), "account");
    add(t("Players"), "players");
    add(t("Tournaments"), "tournaments");
    QAction* classes = add(t("Classes"), "classes");
    QAction* admin = add(t("Admin|section"), "admin");

    const auto refresh = [=, &session] {
        const Standing& standing = session.standing();
        const bool is_member = standing.is_member();
        profile->setVisible(is_member);
        account->setVisible(standing.account.has_value());
        classes->setVisible(is_member && standing.account->teaches);
        admin->setVisible(is_member && standing.account->role != proto::AccountRole::member);
    };
    connect(&session, &Session::standing_changed, menu, refresh);
    refresh();
}

void MainWindow::link_people() {
    RoomPage* page = room_page_;
    page->link_people();
    page->pin_above(new ChallengeList(remote_, ChallengeList::Shape::narrow, page));
    connect(page, &RoomPage::person_chosen, page, [this, page](const proto::Person& person, QPoint where) {
        open_person_menu(remote_, person, where, page);
    });
    connect(page, &RoomPage::spectators_requested, page,
            [this, page] { (new SpectatorsDialog(remote_, page))->open(); });
}

Archive MainWindow::archive_at(const ServerAddress& server) {
    if (remote_.session().server() == server) return remote_.session().archive().value();
    const auto account = profile_.account(server);
    return {server, profile_.access_code(server), account ? std::optional(account->token.toStdString()) : std::nullopt};
}

}  // namespace gomoku::desktop
