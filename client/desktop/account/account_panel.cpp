#include "client/desktop/account/account_panel.hpp"

#include "client/desktop/account/page_links.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

AccountPanel::AccountPanel(Session& session, Profile& profile, QWidget* parent)
    : QWidget(parent),
      session_(session),
      profile_(profile),
      sign_in_(make_button(
          t("Sign in"), "sign_in", [this] { emit sign_in_requested(); }, "link")),
      register_(make_button(
          t("Create an account"), "register", [this] { emit registration_requested(); }, "link")),
      manage_(make_button(
          t("My account"), "my_account", [this] { open_page(session_.archive().value(), "account"); }, "link")),
      sign_out_(make_button(
          t("Sign out"), "sign_out", [this] { session_.sign_out(); }, "link")),
      note_(make_label({}, "notice", "account_note")) {
    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(14);
    for (QPushButton* button : {sign_in_, register_, manage_, sign_out_}) buttons->addWidget(button);
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(buttons);
    layout->addWidget(note_);

    connect(&session, &Session::standing_changed, this, &AccountPanel::refresh);
    connect(&session, &Session::went_offline, this, &AccountPanel::refresh);
    connect(&session, &Session::signed_out, this, [this](const QString& name, bool is_by_choice) {
        if (!is_by_choice) ousted_ = name;
        refresh();
    });
}

void AccountPanel::set_server(std::optional<ServerAddress> server) {
    if (server != server_) ousted_.clear();
    server_ = std::move(server);
    refresh();
}

void AccountPanel::refresh() {
    const bool is_signed_in = session_.is_signed_in();
    if (is_signed_in) ousted_.clear();
    sign_in_->setVisible(!is_signed_in);
    register_->setVisible(!is_signed_in && session_.standing().may_register());
    manage_->setVisible(is_signed_in);
    sign_out_->setVisible(is_signed_in);
    show_unless_empty(note_, note());
    setVisible(server_ && (is_signed_in || profile_.keyring(*server_).is_offered()));
}

QString AccountPanel::note() const {
    const Standing& standing = session_.standing();
    if (!ousted_.isEmpty()) return t("{name} has been signed out. Sign in again to go on.", {{"name", ousted_}});
    if (standing.account && standing.account->is_pending) {
        return standing.admits_guests ? t("Your account is waiting for approval. Until then you count as a guest.")
                                      : t("Your account is waiting for approval.");
    }
    if (standing.is_shut_out()) return t("This server admits no guests. Sign in to play or watch.");
    if (standing.has_accounts() && !standing.account && standing.name != session_.name().trimmed())
        return t("A moderator has changed your name to {name}.", {{"name", standing.name}});
    return {};
}

}  // namespace gomoku::desktop
