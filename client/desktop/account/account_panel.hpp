#pragma once

#include <QLabel>
#include <QPushButton>

#include "client/desktop/link/session.hpp"

namespace gomoku::desktop {

/// The start page's ways into and out of an account, and what the player should know of theirs. It is hidden for a
/// server that has no accounts.
class AccountPanel : public QWidget {
    Q_OBJECT

public:
    AccountPanel(Session& session, Profile& profile, QWidget* parent);

    /// The one in the page's field, which the session may not have reached.
    void set_server(std::optional<ServerAddress> server);

signals:
    void sign_in_requested();
    void registration_requested();

private:
    void refresh();
    QString note() const;

    Session& session_;
    Profile& profile_;
    std::optional<ServerAddress> server_;
    QString ousted_;  ///< The name of an account that was signed out from elsewhere.
    QPushButton* sign_in_;
    QPushButton* register_;
    QPushButton* manage_;
    QPushButton* sign_out_;
    QLabel* note_;
};

}  // namespace gomoku::desktop
