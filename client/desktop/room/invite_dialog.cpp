#include "client/desktop/room/invite_dialog.hpp"

#include <QNetworkInterface>
#include <QVBoxLayout>

#include "client/desktop/look/widgets.hpp"

namespace gomoku::desktop {

QStringList addresses_of_this_computer() {
    QStringList likely;
    QStringList others;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning)) continue;
        const QString name = network.name();
        const bool is_inner_bridge = name.startsWith("docker") || name.startsWith("podman") || name.contains("br");
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            const QHostAddress address = entry.ip();
            if (address.isLoopback() || address.isLinkLocal()) continue;
            const bool is_likely = !is_inner_bridge && address.protocol() == QAbstractSocket::IPv4Protocol;
            (is_likely ? likely : others) << address.toString();
        }
    }
    return likely + others;
}

InviteDialog::InviteDialog(const ServerAddress& server, Invite invite, const QStringList& own_addresses,
                           QWidget* parent)
    : QDialog(parent), invite_(std::move(invite)), address_(new QComboBox), link_(make_label({}, "strong", "link")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Invite a friend"));
    setMinimumWidth(480);

    address_->setEditable(true);
    address_->setAccessibleName(tr("This computer's address"));
    for (const QString& host : own_addresses) address_->addItem(server.with_host(host).to_string());
    link_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 20, 20, 20);
    layout->setSpacing(12);
    layout->addWidget(make_label(
        tr("The address that you use for the server works on this computer only. Which one will your friend use?")));
    layout->addWidget(address_);
    layout->addWidget(make_label(tr("The list holds this computer's addresses, for friends on the same network. For "
                                    "a friend elsewhere, type the address that your router or tunnel gives you."),
                                 "muted"));
    layout->addWidget(link_);
    layout->addLayout(make_dialog_buttons(this, tr("Copy link")));

    connect(address_, &QComboBox::editTextChanged, this, &InviteDialog::show_link);
    show_link();
}

std::optional<QString> InviteDialog::link() const {
    const auto destination = parse_destination(address_->currentText());
    return destination ? std::optional(destination->server.invite_link(invite_)) : std::nullopt;
}

void InviteDialog::show_link() {
    const auto invite = link();
    link_->setText(invite.value_or(tr("Type an address, such as 192.168.1.20:8080")));
    findChild<QPushButton*>("accept")->setEnabled(invite.has_value());
}

}  // namespace gomoku::desktop
