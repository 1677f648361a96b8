#include "client/desktop/invite/invite_dialog.hpp"

#include "client/desktop/invite/address_picker.hpp"
#include "client/desktop/invite/link_row.hpp"
#include "client/desktop/invite/qr_view.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

InviteDialog::InviteDialog(RemoteLink& link, Profile& profile, QWidget* parent)
    : QDialog(parent), address_(new AddressPicker(link.session(), profile)) {
    const QString room = QString::fromStdString(link.room().value().state.code);
    auto* links = new QVBoxLayout;
    links->setSpacing(6);
    links->addWidget(make_link(t("Link to play"), {.room = room}, "copy_play"));
    links->addWidget(make_link(t("Link to watch"), {.room = room, .watch = true}, "copy_watch"));
    links->addWidget(make_label(t("A link opens in any browser, with nothing to install."), "muted"));
    links->addStretch();
    auto* qr_code = new QrView(link);
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(links, 1);
    columns->addWidget(qr_code);
    lay_out(t("Invite a friend"), columns);

    const auto show_qr_code = [this, room, qr_code] {
        qr_code->show_text(address_->link_to({.room = room}).value_or(""));
    };
    connect(address_, &AddressPicker::changed, this, show_qr_code);
    show_qr_code();
}

InviteDialog::InviteDialog(Reach* reach, const Invite& game, QWidget* parent)
    : QDialog(parent), address_(new AddressPicker(reach, game.access_code)) {
    auto* links = new QVBoxLayout;
    links->addWidget(make_link(t("Link to this game"), game, "copy_game"));
    lay_out(t("Share the game"), links);
}

void InviteDialog::lay_out(const QString& title, QLayout* links) {
    QVBoxLayout* layout = set_up_dialog(this, title, 660);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(address_);
    layout->addLayout(links);
    layout->addWidget(make_button(t("Close"), "cancel", [this] { reject(); }), 0, Qt::AlignRight);
    connect(this, &QDialog::rejected, address_, &AddressPicker::remember_if_listed);
}

QWidget* InviteDialog::make_link(const QString& caption, const Invite& invite, const char* name) {
    auto* row = new LinkRow(*address_, caption, invite, name);
    connect(row, &LinkRow::copied, this, &InviteDialog::copied);
    connect(row, &LinkRow::copied, this, &QDialog::accept);
    return row;
}

}  // namespace gomoku::desktop
