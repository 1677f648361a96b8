#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class AddressPicker;
class QrView;

/// The followed room's link to play, its link to watch, and a QR code.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    /// Precondition: the link follows a room.
    InviteDialog(RemoteLink& link, Profile& profile, QWidget* parent);

signals:
    /// The link is on the clipboard, and the dialog closes.
    void copied(const QString& link);

private:
    void add_link(QBoxLayout* layout, const QString& caption, const Invite& invite);

    AddressPicker* address_;
    QrView* qr_code_;
};

}  // namespace gomoku::desktop
