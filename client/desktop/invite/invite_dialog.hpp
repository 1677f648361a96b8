#pragma once

#include <QDialog>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class AddressPicker;
class Reach;

/// Links for other people, with the question of their address where there is one.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    /// The followed room's link to play, its link to watch, and a QR code. Precondition: the link follows a room.
    InviteDialog(RemoteLink& link, Profile& profile, QWidget* parent);

    /// A finished game's link. Takes `reach` over.
    InviteDialog(Reach* reach, const Invite& game, QWidget* parent);

signals:
    /// The link is on the clipboard, and the dialog closes.
    void copied(const QString& link);

private:
    void lay_out(const QString& title, QLayout* links);
    QWidget* make_link(const QString& caption, const Invite& invite, const char* name);

    AddressPicker* address_;
};

}  // namespace gomoku::desktop
