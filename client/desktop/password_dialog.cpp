#include "client/desktop/password_dialog.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {

PasswordDialog::PasswordDialog(const QString& room_code, bool after_wrong_one, QWidget* parent)
    : QDialog(parent), password_(new QLineEdit) {
    password_->setObjectName("password");
    password_->setAccessibleName(t("Password"));
    password_->setEchoMode(QLineEdit::PasswordEchoOnEdit);  // Unlike Password, it allows input methods.
    password_->setMaxLength(proto::max_password_length);

    QVBoxLayout* layout = set_up_dialog(this, t("Password"), 360);
    layout->addWidget(make_label(t("Room {code} has a password.", {{"code", room_code}})));
    layout->addWidget(password_);
    if (after_wrong_one) {
        QLabel* wrong = make_label(Wording::error({proto::ErrorCode::bad_password}), "bad", "wrong");
        layout->addWidget(wrong);
        connect(password_, &QLineEdit::textEdited, wrong, &QLabel::clear);
    }
    layout->addLayout(make_dialog_buttons(this, t("Enter")));
    password_->setFocus();
}

}  // namespace gomoku::desktop
