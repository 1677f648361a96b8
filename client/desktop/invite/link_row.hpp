#pragma once

#include <QWidget>

#include "client/desktop/link/server_address.hpp"

namespace gomoku::desktop {

class AddressPicker;

/// A link at the picker's address, under its caption, with a button that copies it.
class LinkRow : public QWidget {
    Q_OBJECT

public:
    /// `name` is the button's object name.
    LinkRow(AddressPicker& address, const QString& caption, const Invite& invite, const char* name);

signals:
    /// The link is on the clipboard.
    void copied(const QString& link);
};

}  // namespace gomoku::desktop
