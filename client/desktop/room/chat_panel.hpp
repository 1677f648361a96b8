#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

/// The followed room's chat. It is hidden while this player has none.
class ChatPanel : public QFrame {
    Q_OBJECT

public:
    ChatPanel(RemoteLink& link, Profile& profile);

private:
    void show_lines();
    void show_whether_on();
    void add_sender(QTextCursor& cursor, const proto::ChatLine& line) const;
    void open_menu_of(const QUrl& sender);
    void show_input();
    void toggle_mute();
    void send_line();

    RemoteLink& link_;
    Profile& profile_;
    QTextBrowser* log_;
    QLineEdit* input_;
    QPushButton* mute_;
};

}  // namespace gomoku::desktop
