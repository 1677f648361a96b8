#include "client/desktop/account/register_dialog.hpp"

#include <QApplication>
#include <QClipboard>
#include <QShortcut>
#include <utility>

#include "client/desktop/look/settling_timer.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

RegisterDialog::RegisterDialog(Session& session, QWidget* parent)
    : CredentialsDialog(t("Create an account"), session.server().value(), session.name(), parent), session_(session) {
    set_password_hint(t("At least 8 characters"));
    add_remark(make_label(t("The seats and games of {name} stay yours.", {{"name", session.name()}}), "muted"));
    if (session.standing().registration == proto::Open(proto::Registration::approval))
        add_remark(make_label(t("A moderator approves each new account here."), "muted", "needs_approval"));

    connect(&session, &Session::greeted, this, &RegisterDialog::pick_up_after_drop);
    connect(&session, &Session::went_offline, this, [this] {
        if (is_unanswered_) say(t("Waiting for the server…"));
    });
}

void RegisterDialog::submit() {
    if (!session_.is_connected()) {
        fail(session_.trouble().value_or(proto::Error{proto::ErrorCode::hello_first}));
        return;
    }
    session_.settle();  // If the reply is lost, the guest's token is the only way to the account.
    ask(proto::request::Register{typed().name, typed().password});
}

void RegisterDialog::ask(const proto::Request& request) {
    is_unanswered_ = true;
    session_.ask(request, [dialog = QPointer(this)](const std::optional<proto::Error>& error) {
        if (!dialog) return;
        dialog->is_unanswered_ = false;
        if (error) {
            dialog->fail(*error);
        } else {
            dialog->accept();
        }
    });
}

void RegisterDialog::pick_up_after_drop() {
    if (!std::exchange(is_unanswered_, false)) return;
    if (session_.standing().account) {
        ask(proto::request::RenewRecoveryCode{typed().password});  // The account was made, and its code got lost.
    } else {
        fail(LinkFailure::lost);
    }
}

RecoveryCodeDialog::RecoveryCodeDialog(const QString& code, QWidget* parent) : QDialog(parent) {
    QLabel* shown = make_label(code, "code", "recovery_code");
    shown->setAlignment(Qt::AlignCenter);
    shown->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QLabel* copied = make_label({}, "good", "code_copied");
    QPushButton* copy = make_button(t("Copy"), "copy_code", [code, copied] {
        QApplication::clipboard()->setText(code);
        copied->setText(t("Copied."));
    });
    QPushButton* done = make_button(t("I have saved it"), "code_saved", [this] { accept(); }, "primary");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(copied, 1);
    buttons->addWidget(done);

    QVBoxLayout* layout = set_up_dialog(this, t("Save your recovery code"), 440);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(make_label(windowTitle(), "headline"));
    layout->addWidget(
        make_label(t("There is no e-mail here. If you forget your password, this code lets you set a new one. "
                     "It is shown only now.")));
    layout->addWidget(shown);
    layout->addLayout(buttons);

    new QShortcut(Qt::Key_Escape, this);  // It takes the key, which out of habit would throw the code away.

    // The click or the Enter that registered may come twice.
    shown->setFocus();
    for (QPushButton* button : {copy, done}) button->setEnabled(false);
    auto* settling = new SettlingTimer;
    settling->setParent(this);
    connect(settling, &QTimer::timeout, this, [copy, done] {
        for (QPushButton* button : {copy, done}) button->setEnabled(true);
    });
    settling->start();
}

}  // namespace gomoku::desktop
