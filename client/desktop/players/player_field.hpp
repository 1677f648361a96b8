#pragma once

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QStackedLayout>

#include "client/desktop/link/session.hpp"
#include "client/desktop/look/name_label.hpp"

namespace gomoku::desktop {

/// Says who is playing, or asks for a name where the profile's player is not known on the server.
class PlayerField : public QWidget {
    Q_OBJECT

public:
    PlayerField(Profile& profile, const Session& session);

    void set_server(std::optional<ServerAddress> server);
    bool asks_for_a_name() const { return faces_->currentIndex() == 0; }

    /// The account's, or else the guest's. Empty after a player has been forgotten.
    QString name();

    /// Makes what is typed the profile's name. False, with the reason or a question shown, if it cannot be used yet.
    bool apply();

    bool knows_anybody() { return count_known() > 0; }

    /// True if several players are known on the server, and the command line has named none.
    bool is_in_doubt();

    /// Opens "Who is playing?" Precondition: there is a server.
    void ask_who(const std::function<void()>& on_answer = {});

    /// Does nothing without a server.
    void sign_in(const std::function<void()>& on_success);

    /// For when the profile has a new player by other means than typing it here.
    void show_choice();

signals:
    /// The user has finished typing, or has said who is playing.
    void changed();

    /// Enter was pressed in the name's field.
    void name_entered();

private:
    /// Opens a dialog that is accepted once the profile has the player.
    void await_choice(QDialog* dialog, const std::function<void()>& on_choice);

    QWidget* build_question();
    QWidget* build_statement();
    std::optional<KnownAccount> account();
    std::size_t count_known();
    bool is_known();
    void show_name();
    void refresh();

    Profile& profile_;
    const Session& session_;
    std::optional<ServerAddress> server_;
    QStackedLayout* faces_;
    QLineEdit* name_;
    NameLabel* playing_as_;
    QLabel* problem_;
    QPushButton* who_;
};

}  // namespace gomoku::desktop
