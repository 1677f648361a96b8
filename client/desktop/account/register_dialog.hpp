#pragma once

#include "client/desktop/account/credentials_dialog.hpp"
#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// Gives the session's guest an account. Whoever owns the session shows the recovery code that this brings.
class RegisterDialog final : public CredentialsDialog {
    Q_OBJECT

public:
    /// Precondition: the session has a server.
    RegisterDialog(Session& session, QWidget* parent);

private:
    void submit() override;
    void ask(const proto::Request& request);
    void pick_up_after_drop();

    Session& session_;
    bool is_unanswered_ = false;
};

/// Shows the code, which is kept nowhere.
class RecoveryCodeDialog final : public QDialog {
    Q_OBJECT

public:
    RecoveryCodeDialog(const QString& code, QWidget* parent);
};

}  // namespace gomoku::desktop
