#include "client/desktop/invite/link_row.hpp"

#include <QApplication>
#include <QClipboard>
#include <QGridLayout>
#include <QLineEdit>

#include "client/desktop/invite/address_picker.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

LinkRow::LinkRow(AddressPicker& address, const QString& caption, const Invite& invite, const char* name) {
    auto* field = new QLineEdit;
    field->setReadOnly(true);
    field->setFocusPolicy(Qt::ClickFocus);
    field->setAccessibleName(caption);
    field->setPlaceholderText(t("Type an address, such as 192.168.1.20:8080"));
    const auto copy_link = [this, field, &address] {
        QApplication::clipboard()->setText(field->text());
        address.remember();
        emit copied(field->text());
    };
    QPushButton* copy = make_button(t("Copy"), name, copy_link, invite.watch ? "" : "primary");
    copy->setAccessibleDescription(caption);

    const auto show_link = [&address, invite, field, copy] {
        field->setText(address.link_to(invite).value_or(""));
        field->setCursorPosition(0);
        copy->setEnabled(!field->text().isEmpty());
    };
    connect(&address, &AddressPicker::changed, this, show_link);
    show_link();

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 6);
    layout->addWidget(make_label(caption, "muted"), 0, 0, 1, 2);
    layout->addWidget(field, 1, 0);
    layout->addWidget(copy, 1, 1);
}

}  // namespace gomoku::desktop
