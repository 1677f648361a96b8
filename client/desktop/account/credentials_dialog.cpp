#include "client/desktop/account/credentials_dialog.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/players/who_dialog.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

CredentialsDialog::CredentialsDialog(const QString& title, const ServerAddress& server, const QString& name,
                                     QWidget* parent)
    : QDialog(parent),
      name_(new QLineEdit(name)),
      password_(new QLineEdit),
      status_(make_label({}, "bad", "account_status")),
      remarks_(new QVBoxLayout) {
    name_->setObjectName("account_name");
    name_->setAccessibleName(t("Name"));
    password_->setObjectName("account_password");
    password_->setAccessibleName(t("Password"));
    password_->setEchoMode(QLineEdit::Password);
    status_->setMinimumHeight(38);  // Two lines, so that the buttons stay put under the pointer.
    status_->setAlignment(Qt::AlignTop);

    QVBoxLayout* layout = set_up_dialog(this, title, 400);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(6);
    layout->addWidget(make_label(title, "headline"));
    // Any link can choose the server, so it is said who gets the password.
    QLabel* address = make_elided_label("muted", "account_server");
    address->setText(server.to_string());
    layout->addWidget(address);
    layout->addSpacing(6);
    layout->addWidget(make_label(name_->accessibleName(), "muted"));
    layout->addWidget(name_);
    layout->addWidget(make_label(password_->accessibleName(), "muted"));
    layout->addLayout(build_password_row());
    layout->addLayout(remarks_);
    layout->addWidget(status_);
    layout->addLayout(make_dialog_buttons(this, title, [this] { check_and_submit(); }));

    for (const QLineEdit* field : {name_, password_}) connect(field, &QLineEdit::textEdited, status_, &QLabel::clear);
    name_->setFocus();
    name_->selectAll();
}

proto::request::Login CredentialsDialog::typed() const {
    return {name_->text().trimmed().toStdString(), password_->text().toStdString()};
}

void CredentialsDialog::add_remark(QWidget* remark) {
    remarks_->addWidget(remark, 0, qobject_cast<QLabel*>(remark) != nullptr ? Qt::Alignment() : Qt::AlignLeft);
}

void CredentialsDialog::say(const QString& status) {
    set_role(status_, "notice");
    status_->setText(status);
}

void CredentialsDialog::fail(const Trouble& trouble) {
    set_waiting(false);
    const auto* refusal = std::get_if<proto::Error>(&trouble);
    if (refusal == nullptr) {
        complain(Wording::failure(std::get<LinkFailure>(trouble)), nullptr);
    } else if (refusal->code == proto::ErrorCode::bad_login) {
        complain(t("The name or the password is wrong."), password_);
    } else {
        complain(Wording::error(*refusal), refusal->code == proto::ErrorCode::name_taken ? name_ : password_);
    }
}

/// Only while it is shown can a password be typed with an input method.
QLayout* CredentialsDialog::build_password_row() {
    QPushButton* show = make_button(t("Show"), "show_password", [] {}, "quiet");
    show->setAutoDefault(false);
    connect(show, &QPushButton::clicked, this, [this, show] {
        const bool was_hidden = password_->echoMode() == QLineEdit::Password;
        password_->setEchoMode(was_hidden ? QLineEdit::Normal : QLineEdit::Password);
        show->setText(was_hidden ? t("Hide") : t("Show"));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(password_, 1);
    row->addWidget(show);
    return row;
}

void CredentialsDialog::check_and_submit() {
    if (is_waiting_) return;
    if (!proto::parse_name(typed().name)) {
        complain(WhoDialog::name_rule(), name_);
    } else if (password_->text().isEmpty()) {
        complain(password_->hasFocus() ? t("Enter the password.") : QString(), password_);
    } else {
        set_waiting(true);
        say(t("One moment…"));
        submit();
    }
}

void CredentialsDialog::complain(const QString& problem, QLineEdit* field) {
    set_role(status_, "bad");
    status_->setText(problem);
    if (field == nullptr) return;
    field->setFocus();
    field->selectAll();
}

void CredentialsDialog::set_waiting(bool waiting) {
    is_waiting_ = waiting;
    for (QLineEdit* field : {name_, password_}) field->setReadOnly(waiting);
    // A disabled button would hand the focus to Cancel, where a second Enter would land.
    if (waiting) password_->setFocus();
    findChild<QPushButton*>("accept")->setEnabled(!waiting);
}

}  // namespace gomoku::desktop
