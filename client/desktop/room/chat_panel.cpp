#include "client/desktop/room/chat_panel.hpp"

#include <QScrollBar>

#include "client/desktop/look/widgets.hpp"
#include "client/desktop/texts.hpp"
#include "proto/text.hpp"

namespace gomoku::desktop {
namespace {

QTextCharFormat name_format(const proto::ChatLine& line) {
    QTextCharFormat format;
    format.setFontWeight(QFont::Bold);
    format.setForeground(QColor(line.channel == proto::Channel::players ? 0xe0b26e : 0x9db8d6));
    return format;
}

}  // namespace

ChatPanel::ChatPanel(RemoteLink& link, Profile& profile)
    : link_(link),
      profile_(profile),
      log_(new QPlainTextEdit),
      input_(new QLineEdit),
      mute_(make_button({}, "mute_chat", [this] { toggle_mute(); }, "quiet")) {
    set_role(this, "card");
    log_->setObjectName("chat_log");
    log_->setAccessibleName(t("Chat"));
    log_->setReadOnly(true);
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
    show_lines();
    show_input();
}

void ChatPanel::show_lines() {
    QScrollBar* scroll = log_->verticalScrollBar();
    const int position = scroll->value();
    const bool at_newest = position == scroll->maximum();
    log_->clear();
    if (profile_.chat_muted()) return;

    QTextCursor cursor(log_->document());
    for (const proto::ChatLine& line : link_.chat()) {
        const QString name = QString::fromStdString(line.sender_name);
        if (!cursor.atStart()) cursor.insertBlock();
        cursor.insertText(line.channel == proto::Channel::players ? name : name + ' ' + t("(watching)"),
                          name_format(line));
        cursor.insertText("  " + QString::fromStdString(line.text), QTextCharFormat());
    }
    if (at_newest) {
        log_->moveCursor(QTextCursor::End);
    } else {
        scroll->setValue(position);
    }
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
