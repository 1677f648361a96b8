#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// The followed room's chat.
class ChatPanel : public QFrame {
    Q_OBJECT

public:
    ChatPanel(RemoteLink& link, Profile& profile);

private:
    void show_lines();
    void show_input();
    void toggle_mute();
    void send_line();

    RemoteLink& link_;
    Profile& profile_;
    QPlainTextEdit* log_;
    QLineEdit* input_;
    QPushButton* mute_;
};

}  // namespace gomoku::desktop
