#include "client/desktop/invite/invite_dialog.hpp"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

#include "client/desktop/invite/address_picker.hpp"
#include "client/desktop/invite/qr_view.hpp"
#include "client/desktop/look/widgets.hpp"

namespace gomoku::desktop {

InviteDialog::InviteDialog(RemoteLink& link, Profile& profile, QWidget* parent)
    : QDialog(parent), address_(new AddressPicker(link, profile)), qr_code_(new QrView(link)) {
    const QString room = QString::fromStdString(link.room().value().state.code);
    auto* links = new QVBoxLayout;
    links->setSpacing(6);
    add_link(links, tr("Link to play"), {.room = room});
    add_link(links, tr("Link to watch"), {.room = room, .watch = true});
    links->addWidget(make_label(tr("A link opens in any browser, with nothing to install."), "muted"));
    links->addStretch();
    auto* columns = new QHBoxLayout;
    columns->setSpacing(20);
    columns->addLayout(links, 1);
    columns->addWidget(qr_code_);

    QVBoxLayout* layout = set_up_dialog(this, tr("Invite a friend"), 660);
    layout->setSizeConstraint(QLayout::SetMinimumSize);
    layout->addWidget(address_);
    layout->addLayout(columns);
    layout->addWidget(make_button(tr("Close"), "cancel", [this] { reject(); }), 0, Qt::AlignRight);

    const auto show_qr_code = [this, room] { qr_code_->show_text(address_->link_to({.room = room}).value_or("")); };
    connect(address_, &AddressPicker::changed, this, show_qr_code);
    connect(this, &QDialog::finished, address_, &AddressPicker::remember);
    show_qr_code();
}

void InviteDialog::add_link(QBoxLayout* layout, const QString& caption, const Invite& invite) {
    auto* field = new QLineEdit;
    field->setReadOnly(true);
    field->setFocusPolicy(Qt::ClickFocus);
    field->setAccessibleName(caption);
    field->setPlaceholderText(tr("Type an address, such as 192.168.1.20:8080"));
    const auto copy_and_close = [this, field] {
        QApplication::clipboard()->setText(field->text());
        emit copied(field->text());
        accept();
    };
    QPushButton* copy = make_button(tr("Copy"), invite.watch ? "copy_watch" : "copy_play", copy_and_close,
                                    invite.watch ? "" : "primary");
    copy->setAccessibleDescription(caption);

    const auto show_link = [this, invite, field, copy] {
        field->setText(address_->link_to(invite).value_or(""));
        field->setCursorPosition(0);
        copy->setEnabled(!field->text().isEmpty());
    };
    connect(address_, &AddressPicker::changed, this, show_link);
    show_link();

    auto* row = new QHBoxLayout;
    row->addWidget(field, 1);
    row->addWidget(copy);
    layout->addWidget(make_label(caption, "muted"));
    layout->addLayout(row);
    layout->addSpacing(6);
}

}  // namespace gomoku::desktop
