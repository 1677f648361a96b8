#pragma once

#include <QComboBox>
#include <QWidget>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// Gives the server's address as another device needs it. Where that is "this computer", it asks for a better one.
class AddressPicker : public QWidget {
    Q_OBJECT

public:
    /// Precondition: the link has a server.
    AddressPicker(const RemoteLink& link, Profile& profile);

    /// Nothing while what is typed is no address.
    std::optional<QString> link_to(Invite invite) const;

    /// Keeps the answer, so that the question is not asked again.
    void remember();

signals:
    void changed();

private:
    std::optional<ServerAddress> address() const;

    Profile& profile_;
    ServerAddress server_;
    ServerAddress announced_;
    QComboBox* typed_;
};

}  // namespace gomoku::desktop
