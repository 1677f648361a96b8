#include "client/desktop/invite/address_picker.hpp"

#include <QNetworkInterface>
#include <QVBoxLayout>

#include "client/desktop/look/widgets.hpp"

namespace gomoku::desktop {
namespace {

/// The likeliest first.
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

}  // namespace

AddressPicker::AddressPicker(const RemoteLink& link, Profile& profile)
    : profile_(profile),
      server_(link.session().server().value()),
      announced_(link.session().public_address().value()),
      typed_(new QComboBox) {
    typed_->setObjectName("address");
    typed_->setEditable(true);
    typed_->setAccessibleName(tr("This computer's address"));
    for (const QString& host : addresses_of_this_computer()) typed_->addItem(announced_.with_host(host).to_string());
    const auto remembered = profile.outside_address(server_);
    if (remembered) typed_->setEditText(remembered->to_string());
    connect(typed_, &QComboBox::editTextChanged, this, &AddressPicker::changed);

    auto* question = new QWidget;
    auto* lines = new QVBoxLayout(question);
    lines->setContentsMargins(0, 0, 0, 8);
    lines->addWidget(make_label(
        tr("The address that you use for the server works on this computer only. Which one will other devices use?")));
    lines->addWidget(typed_);
    lines->addWidget(make_label(tr("The list holds this computer's addresses, for friends on the same network. For "
                                   "a friend elsewhere, type the address that your router or tunnel gives you."),
                                "muted"));
    auto* change = make_button(tr("Change the address"), "change_address", [question] { question->show(); }, "quiet");
    connect(change, &QPushButton::clicked, change, &QWidget::hide);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(question);
    layout->addWidget(change, 0, Qt::AlignRight);
    question->setVisible(!remembered);
    change->setVisible(remembered.has_value());
    if (!announced_.is_this_computer()) hide();
}

std::optional<QString> AddressPicker::link_to(Invite invite) const {
    invite.access_code = profile_.access_code(server_);
    const auto base = address();
    return base ? std::optional(base->invite_link(invite)) : std::nullopt;
}

void AddressPicker::remember() {
    const auto outside = address();
    if (outside && announced_.is_this_computer()) profile_.set_outside_address(server_, *outside);
}

std::optional<ServerAddress> AddressPicker::address() const {
    if (!announced_.is_this_computer()) return announced_;
    const QString typed = typed_->currentText().normalized(QString::NormalizationForm_KC).trimmed();
    const auto destination = parse_destination(typed);
    if (!destination) return std::nullopt;
    // A host alone leads to the same server, so it keeps that port and path.
    const bool is_host_alone = !QHostAddress(typed).isNull() || (!typed.contains(':') && !typed.contains('/'));
    return is_host_alone ? announced_.with_host(destination->server.host()) : destination->server;
}

}  // namespace gomoku::desktop
