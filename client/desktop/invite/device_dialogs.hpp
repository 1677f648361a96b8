#pragma once

#include <QDialog>
#include <QLabel>
#include <QTimer>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class AddressPicker;
class QrView;

/// Shows the code and QR code with which another device becomes this player.
class GiveCodeDialog : public QDialog {
    Q_OBJECT

public:
    /// Precondition: the link is online.
    GiveCodeDialog(RemoteLink& link, Profile& profile, QWidget* parent);

private:
    void show_code(const proto::DeviceCode& code);
    void show_qr_code();
    void end(const QString& why);

    Invite invite_;
    AddressPicker* address_;
    QrView* qr_code_;
    QLabel* advice_;
    QLabel* code_;
    QLabel* status_;
    QTimer expiry_;
    bool has_ended_ = false;
};

/// Takes such a code, and makes this window that player.
class TakeCodeDialog : public QDialog {
    Q_OBJECT

public:
    /// Precondition: the link has a server, and follows no room.
    TakeCodeDialog(RemoteLink& link, const QString& code, QWidget* parent);
};

}  // namespace gomoku::desktop
