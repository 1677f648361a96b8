#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QVBoxLayout>

#include "client/desktop/link/errand.hpp"

namespace gomoku::desktop {

/// Asks for a name and a password, and stays open until the server has taken them. The password goes with it.
class CredentialsDialog : public QDialog {
    Q_OBJECT

protected:
    CredentialsDialog(const QString& title, const ServerAddress& server, const QString& name, QWidget* parent);

    /// Follow it with fail() or accept(). Until then the fields cannot change, and it is not called again.
    virtual void submit() = 0;

    proto::request::Login typed() const;
    void set_password_hint(const QString& hint) { password_->setPlaceholderText(hint); }

    /// Under the fields.
    void add_remark(QWidget* remark);

    void say(const QString& status);
    void fail(const Trouble& trouble);

private:
    QLayout* build_password_row();
    void check_and_submit();
    void complain(const QString& problem, QLineEdit* field);
    void set_waiting(bool waiting);

    QLineEdit* name_;
    QLineEdit* password_;
    QLabel* status_;
    QVBoxLayout* remarks_;
    bool is_waiting_ = false;
};

}  // namespace gomoku::desktop
