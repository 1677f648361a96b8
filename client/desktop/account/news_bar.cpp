#include "client/desktop/account/news_bar.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

NewsBar::NewsBar(RemoteLink& link, Profile& profile, QWidget* parent)
    : QWidget(parent), link_(link), profile_(profile) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    notice_ = add_strip(layout, "admin_notice",
                        {make_button(t("OK"), "dismiss_notice", [this] { link_.inbox().dismiss_notice(); }, "quiet")});
    const auto dismiss_introduction = [this] {
        profile_.keyring(link_.session().server().value()).note_introduced(QString::fromStdString(link_.player_id()));
        refresh();
    };
    introduction_ = add_strip(layout, "introduction",
                              {make_button(t("OK"), "dismiss_introduction", dismiss_introduction, "quiet")});
    connect(&link.inbox(), &Inbox::notice_changed, this, &NewsBar::refresh);
    connect(&link.session(), &Session::standing_changed, this, &NewsBar::refresh);
    refresh();
}

void NewsBar::refresh() {
    show_strip(notice_, link_.inbox().notice());
    show_strip(introduction_, introduction());
}

QString NewsBar::introduction() {
    const auto school_class = link_.session().standing().school_class();
    if (!school_class) return {};
    const Keyring keyring = profile_.keyring(link_.session().server().value());
    if (keyring.was_introduced(QString::fromStdString(link_.player_id()))) return {};
    return t("You are in class {name}, and {teacher} can see your games.",
             {{"name", QString::fromStdString(school_class->name)},
              {"teacher", QString::fromStdString(school_class->teacher)}});
}

}  // namespace gomoku::desktop
