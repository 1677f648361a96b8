#pragma once

#include "client/desktop/account/credentials_dialog.hpp"
#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// It is accepted once the profile has that account's token, and has chosen the account.
class SignInDialog final : public CredentialsDialog {
    Q_OBJECT

public:
    /// The session is only looked at, and need not be that server's.
    SignInDialog(Profile& profile, const ServerAddress& server, const Session& session, QWidget* parent);

private:
    void submit() override;
    void take(const proto::Welcome& welcome);
    void stop();

    Profile& profile_;
    Archive server_;
    LinkTiming timing_;
    QPointer<Errand> errand_;
    QTimer patience_;
};

}  // namespace gomoku::desktop
