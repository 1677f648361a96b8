#include "client/desktop/account/news_bar.hpp"

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

NewsBar::NewsBar(RemoteLink& link, Profile& profile, QWidget* parent)
    : QWidget(parent), link_(link), profile_(profile) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(1);
    notice_ = add_strip("admin_notice", "dismiss_notice", [this] { link_.inbox().dismiss_notice(); });
    introduction_ = add_strip("introduction", "dismiss_introduction", [this] {
        profile_.keyring(link_.session().server().value()).note_introduced(QString::fromStdString(link_.player_id()));
        refresh();
    });
    connect(&link.inbox(), &Inbox::notice_changed, this, &NewsBar::refresh);
    connect(&link.session(), &Session::standing_changed, this, &NewsBar::refresh);
    refresh();
}

QLabel* NewsBar::add_strip(const char* name, const char* button_name, std::function<void()> dismiss) {
    auto* strip = new QFrame;
    set_role(strip, "strip");
    QLabel* text = make_label({}, "", name);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);  // One long word must not widen the window.
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(16, 4, 12, 4);
    row->addWidget(text, 1);
    row->addWidget(make_button(t("OK"), button_name, std::move(dismiss), "quiet"));
    layout()->addWidget(strip);
    return text;
}

void NewsBar::refresh() {
    notice_->setText(link_.inbox().notice());
    introduction_->setText(introduction());
    for (const QLabel* label : {notice_, introduction_}) label->parentWidget()->setHidden(label->text().isEmpty());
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
