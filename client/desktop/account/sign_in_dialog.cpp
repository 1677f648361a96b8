#include "client/desktop/account/sign_in_dialog.hpp"

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

SignInDialog::SignInDialog(Profile& profile, const ServerAddress& server, const Session& session, QWidget* parent)
    : CredentialsDialog(t("Sign in"), server, {}, parent),
      profile_(profile),
      server_{server, profile.access_code(server)},
      timing_(session.timing()) {
    QPushButton* forgot =
        make_button(t("Forgot the password?"), "forgot", [this] { open_page(server_, "account"); }, "link");
    add_remark(forgot);
    if (const QString& guest = profile.player_name(); !profile.account(server) && profile.roster(server).knows(guest)) {
        add_remark(
            make_label(t("The guest {name} stays on this computer, with their seats and games.", {{"name", guest}}),
                       "muted", "guest_stays"));
    }
    if (session.server() == server && session.standing().registration == proto::Open(proto::Registration::closed))
        add_remark(make_label(t("This server takes no new accounts. Ask its host for one."), "muted", "closed"));

    patience_.setSingleShot(true);
    patience_.setInterval(std::chrono::seconds(3));
    connect(&patience_, &QTimer::timeout, this,
            [this] { say(t("After several wrong passwords, this can take half a minute.")); });
    connect(this, &QDialog::rejected, this, &SignInDialog::stop);
}

void SignInDialog::submit() {
    errand_ = Errand::sign_in(server_, typed(), timing_, this);
    connect(errand_, &Errand::welcomed, this, &SignInDialog::take);
    connect(errand_, &Errand::failed, this, [this](const Trouble& trouble) {
        stop();  // Each try may count as a guess, so only the user makes another.
        fail(trouble);
    });
    patience_.start();
}

void SignInDialog::take(const proto::Welcome& welcome) {
    stop();
    const QString id = QString::fromStdString(welcome.player);
    profile_.keyring(server_.server)
        .keep({id, QString::fromStdString(welcome.name), QString::fromStdString(welcome.token)});
    profile_.choose_account(server_.server, id);
    accept();
}

void SignInDialog::stop() {
    patience_.stop();
    if (errand_) errand_->abandon();
}

}  // namespace gomoku::desktop
