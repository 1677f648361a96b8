#pragma once

#include <QComboBox>
#include <QVBoxLayout>
#include <QWidget>

#include "client/desktop/invite/reach.hpp"

namespace gomoku::desktop {

/// Gives the server's address as another device needs it. Where that is "this computer", it asks for a better one.
class AddressPicker : public QWidget {
    Q_OBJECT

public:
    /// Takes `reach` over. The links carry `access_code`.
    AddressPicker(Reach* reach, std::optional<QString> access_code);

    /// For the server in use. Precondition: there is one.
    AddressPicker(const Session& session, Profile& profile);

    /// Nothing until the server has answered, and while what is typed is no address.
    std::optional<QString> link_to(Invite invite) const;

    /// For when a link has been used: keeps its address, so that the question is not asked again.
    void remember();

    /// For when it may not have been. What was typed may be half an address, so only one from the list is kept.
    void remember_if_listed();

signals:
    void changed();

private:
    void ask();
    QWidget* build_question();
    std::optional<ServerAddress> address() const;

    Reach* reach_;
    std::optional<QString> access_code_;
    QComboBox* typed_;
    QVBoxLayout* layout_;
};

}  // namespace gomoku::desktop
