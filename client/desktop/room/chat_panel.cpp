#include "client/desktop/room/chat_panel.hpp"

#include <QScrollBar>
#include <algorithm>

#include "client/desktop/look/name_label.hpp"
#include "client/desktop/look/widgets.hpp"
#include "client/desktop/people/person_menu.hpp"
#include "client/desktop/texts.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

constexpr int chat_badge_side = 12;
constexpr const char* badge_address = "badge";

proto::Person sender_of(const proto::ChatLine& line) {
    return {.id = line.sender_id, .name = line.sender_name, .has_account = line.is_by_account};
}

QUrl link_to_sender(const proto::ChatLine& line) {
    return {"player:" + QByteArray::fromStdString(line.sender_id).toHex()};
}

bool is_by_arbiter(const proto::ChatLine& line) {
    return line.channel == proto::Channel::arbiter;
}

/// A background is something that no name can bring.
QTextCharFormat arbiter_format() {
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    format.setForeground(QColor(0x24190a));
    format.setBackground(QColor(0xe0b26e));
    return format;
}

QTextCharFormat name_format(const proto::ChatLine& line) {
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    format.setForeground(QColor(line.channel == proto::Channel::players ? 0xe0b26e : 0x9db8d6));
    if (line.is_by_account) format.setForeground(QColor(account_color));
    return format;
}

}  // namespace

ChatPanel::ChatPanel(RemoteLink& link, Profile& profile)
    : link_(link),
      profile_(profile),
      log_(new QTextBrowser),
      input_(new QLineEdit),
      mute_(make_button({}, "mute_chat", [this] { toggle_mute(); }, "quiet")) {
    set_role(this, "card");
    log_->setObjectName("chat_log");
    log_->setAccessibleName(t("Chat"));
    log_->setOpenLinks(false);
    log_->setUndoRedoEnabled(false);
    log_->setMinimumHeight(48);
    log_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    input_->setObjectName("chat_input");
    input_->setAccessibleName(t("Your message"));
    input_->setMaxLength(proto::max_chat_length);

    auto* footer = new QHBoxLayout;
    footer->addWidget(input_, 1);
    footer->addWidget(mute_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 6, 8);
    layout->setSpacing(4);
    layout->addWidget(log_, 1);
    layout->addLayout(footer);

    connect(input_, &QLineEdit::returnPressed, this, &ChatPanel::send_line);
    connect(&link, &RemoteLink::chat_changed, this, &ChatPanel::show_lines);
    connect(&link, &Link::room_changed, this, &ChatPanel::show_input);
    connect(log_, &QTextBrowser::anchorClicked, this, &ChatPanel::open_menu_of);
    connect(&link.session(), &Session::standing_changed, this, &ChatPanel::show_whether_on);
    show_lines();
    show_input();
}

void ChatPanel::show_lines() {
    QScrollBar* scroll = log_->verticalScrollBar();
    const int position = scroll->value();
    const bool at_newest = position == scroll->maximum();
    log_->clear();
    show_whether_on();

    log_->document()->addResource(QTextDocument::ImageResource, QUrl(badge_address),
                                  account_badge(chat_badge_side, devicePixelRatioF()));
    QTextCursor cursor(log_->document());
    for (const proto::ChatLine& line : link_.chat()) {
        if (profile_.chat_muted() && !is_by_arbiter(line)) continue;
        if (!cursor.atStart()) cursor.insertBlock();
        add_sender(cursor, line);
        cursor.insertText("  " + QString::fromStdString(line.text), QTextCharFormat());
    }
    if (at_newest) {
        log_->moveCursor(QTextCursor::End);
    } else {
        scroll->setValue(position);
    }
}

/// An arbiter is heard even where chat is off.
void ChatPanel::show_whether_on() {
    const bool is_on = link_.session().standing().has_chat;
    input_->setVisible(is_on);
    mute_->setVisible(is_on);
    const bool is_empty = !is_on && std::ranges::none_of(link_.chat(), is_by_arbiter);
    if (is_empty || parentWidget() != nullptr) setHidden(is_empty);  // With no parent yet it would become a window.
}

void ChatPanel::add_sender(QTextCursor& cursor, const proto::ChatLine& line) const {
    if (is_by_arbiter(line)) {
        cursor.insertText(QChar(QChar::Nbsp) + t("Arbiter") + QChar(QChar::Nbsp), arbiter_format());
        cursor.insertText(" ", QTextCharFormat());
    }
    QTextCharFormat format = name_format(line);
    if (line.is_by_account) {
        QTextImageFormat badge;
        badge.setName(badge_address);
        badge.setWidth(chat_badge_side);
        badge.setHeight(chat_badge_side);
        cursor.insertImage(badge);
        cursor.insertText(QChar(QChar::Nbsp), format);
    }
    if (link_.session().standing().has_accounts() && has_menu(sender_of(line), link_.player_id())) {
        format.setAnchor(true);
        format.setAnchorHref(link_to_sender(line).toString());
    }
    const QString name = QString::fromStdString(line.sender_name);
    cursor.insertText(
        line.channel == proto::Channel::players || is_by_arbiter(line) ? name : name + ' ' + t("(watching)"), format);
}

void ChatPanel::open_menu_of(const QUrl& sender) {
    const auto line = std::ranges::find(link_.chat(), sender, link_to_sender);
    if (line != link_.chat().end()) open_person_menu(link_, sender_of(*line), QCursor::pos(), this);
}

void ChatPanel::show_input() {
    const bool muted = profile_.chat_muted();
    const auto& room = link_.room();
    mute_->setText(muted ? t("Unmute") : t("Mute"));
    log_->setPlaceholderText(muted ? t("Chat is muted.") : t("Chat"));
    input_->setEnabled(!muted);
    input_->setPlaceholderText(room && room->you ? t("Say something") : t("To the spectators"));
}

void ChatPanel::toggle_mute() {
    profile_.set_chat_muted(!profile_.chat_muted());
    show_lines();
    show_input();
}

void ChatPanel::send_line() {
    const QString text = input_->text().simplified();  // A pasted text may have line breaks.
    if (text.isEmpty() || !link_.is_online()) return;
    input_->clear();
    link_.say(text.toStdString(), [input = QPointer(input_), text] {
        if (input && input->text().isEmpty()) input->setText(text);
    });
}

}  // namespace gomoku::desktop
