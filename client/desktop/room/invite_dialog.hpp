#pragma once

#include <QComboBox>
#include <QDialog>
#include <QLabel>

#include "client/desktop/link/server_address.hpp"

namespace gomoku::desktop {

/// This computer's addresses on its networks, the likeliest first.
QStringList addresses_of_this_computer();

/// Helps a host who plays on localhost to an invite that works from another machine.
class InviteDialog : public QDialog {
    Q_OBJECT

public:
    InviteDialog(const ServerAddress& server, Invite invite, const QStringList& own_addresses, QWidget* parent);

    /// Nothing while the address in the dialog is none.
    std::optional<QString> link() const;

private:
    void show_link();

    Invite invite_;
    QComboBox* address_;
    QLabel* link_;
};

}  // namespace gomoku::desktop
