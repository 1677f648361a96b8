#include "client/desktop/connection_bar.hpp"

#include <QVBoxLayout>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "client/desktop/wording.hpp"

namespace gomoku::desktop {

ConnectionBar::ConnectionBar(RemoteLink& link, Profile& profile, QWidget* parent)
    : QWidget(parent), link_(link), banner_(make_label({}, "banner", "banner")), access_(new QLineEdit) {
    banner_->setAlignment(Qt::AlignCenter);
    access_->setObjectName("new_access");
    access_->setAccessibleName(t("Access code"));
    access_->setPlaceholderText(t("Type the server's access code here, and press Enter"));
    access_->setAlignment(Qt::AlignCenter);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(banner_);
    layout->addWidget(access_);

    connect(access_, &QLineEdit::returnPressed, this, [this, &profile] {
        const ServerAddress server = link_.session().server().value();
        profile.set_access_code(server, access_->text().trimmed());
        link_.connect_to(server, link_.session().name());
    });
    connect(&link, &Link::connection_changed, this, &ConnectionBar::refresh);
    connect(&link, &Link::room_changed, this, &ConnectionBar::refresh);
    refresh();
}

void ConnectionBar::set_tournament_in_view(bool is_in_view) {
    is_tournament_in_view_ = is_in_view;
    refresh();
}

void ConnectionBar::refresh() {
    const bool needs_server = link_.room() || is_tournament_in_view_;
    banner_->setText(Wording::trouble(link_));
    banner_->setVisible(!link_.is_online() && (link_.room() || (needs_server && !banner_->text().isEmpty())));
    access_->setVisible(needs_server && link_.session().needs_access_code());
    if (access_->isVisible()) access_->setFocus();
}

}  // namespace gomoku::desktop
