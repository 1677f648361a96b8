#pragma once

#include <QDialog>
#include <QLineEdit>

namespace gomoku::desktop {

class PasswordDialog : public QDialog {
    Q_OBJECT

public:
    PasswordDialog(const QString& room_code, bool after_wrong_one, QWidget* parent);

    std::string password() const { return password_->text().toStdString(); }

private:
    QLineEdit* password_;
};

}  // namespace gomoku::desktop
