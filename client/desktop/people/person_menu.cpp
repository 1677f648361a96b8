#include "client/desktop/people/person_menu.hpp"

#include <QMenu>

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/people/report_dialog.hpp"
#include "client/desktop/start/new_game_dialog.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

bool has_menu(const proto::Person& person, const std::string& me) {
    return person.kind != proto::PlayerKind::computer && (person.has_account || person.id != me);
}

void open_person_menu(RemoteLink& link, const proto::Person& person, QPoint where, QWidget* parent) {
    if (!has_menu(person, link.player_id())) return;
    const bool is_other = person.id != link.player_id();
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (person.has_account) {
        menu->addAction(t("Profile"),
                        [server = link.session().archive().value(), person] { open_profile(server, person); });
    }
    if (person.has_account && is_other && link.session().standing().is_member()) {
        menu->addAction(t("Challenge…"), [&link, person, parent] { open_challenge_dialog(link, person, parent); })
            ->setEnabled(!link.is_playing());
    }
    if (is_other) {
        menu->addAction(t("Report…"),
                        [&link, person, parent] { (new ReportDialog(link.session(), person, parent))->open(); });
    }
    menu->popup(where);
}

NewGameDialog* open_challenge_dialog(RemoteLink& link, const std::optional<proto::Person>& opponent, QWidget* parent) {
    auto* dialog = new NewGameDialog(NewGameDialog::Kind::challenge, parent);
    dialog->offer_rating(link.session().standing());
    if (opponent) dialog->set_opponent(QString::fromStdString(opponent->name));
    QObject::connect(dialog, &QDialog::accepted, &link, [&link, dialog, opponent] {
        const proto::request::Create game = dialog->choice();
        link.enter(proto::request::Challenge{opponent ? opponent->id : dialog->opponent(), game.settings, game.color});
    });
    // Whoever has been signed out meanwhile can challenge nobody.
    QObject::connect(&link.session(), &Session::signed_out, dialog, &QDialog::reject);
    dialog->open();
    return dialog;
}

}  // namespace gomoku::desktop
