#pragma once

#include <QLabel>
#include <QLineEdit>
#include <QWidget>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class AccountPanel;
class PlayerField;

/// Who I am, which server I use, and the ways into a game.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(RemoteLink& link, Profile& profile);

    /// Connects with the name and server in the fields, and remembers them. False, with the reason shown, if one of
    /// them is not usable; and false if the server was a link to a game or a tournament, which opens instead of
    /// whatever was to follow.
    bool apply_fields();

    /// Connects, and creates or joins a room.
    void enter(const proto::Request& create_or_join);

    /// The same for the command line: where it could be meant for several players, it asks first.
    void enter_at_launch(const proto::Request& create_or_join);

    /// For a link that names nobody, and which anyone may have opened: it asks who is playing, or waits for a name.
    void follow_invite(const proto::request::Join& join);

    /// Unless it is clear who is playing, it asks or waits as follow_invite() does.
    void follow_tournament_link(const Destination& link, bool is_player_clear);

    /// Opens the dialog for a code from another device, with `code` filled in.
    void take_device_code(const QString& code);

    /// The account's, or else the guest's.
    QString player_name() const;

    void sign_in();
    void create_account();

signals:
    void local_game_requested(const gomoku::proto::request::Create& create);
    void game_chosen(const gomoku::proto::ArchivedGame& game);

    /// A game's permanent link was entered, and its server is now the one in use.
    void game_link_entered(const QString& game);

    /// What was asked for here has been refused, and the page is no longer in view to say so.
    void refused_out_of_view(const QString& why);

    void file_requested();
    void paste_requested();

private:
    /// A link that waits in the code's field.
    struct Invitation {
        std::optional<proto::Role> as;
    };

    // In start_page_layout.cpp.
    QWidget* build_form();
    QWidget* build_lists();
    QLayout* build_masthead();
    QLayout* build_join_row();

    std::optional<Destination> read_server();
    void open_tournament(const QString& id);
    void change_player();
    void show_connection();
    void open_server_field();
    void create_room();
    void join_by_code(std::optional<proto::Role> as);
    void start_local_game();
    void play_the_computer();
    void on_entry_refused(const proto::Request& create_or_join, const proto::Error& error);

    RemoteLink& link_;
    Profile& profile_;
    PlayerField* player_;
    AccountPanel* account_;
    QLineEdit* server_;
    QLineEdit* access_;
    QLineEdit* code_;
    QLabel* connection_;
    QLabel* problem_;
    std::optional<Invitation> invite_;  ///< Enter in the name's field follows it, as does signing in.
    bool is_server_wrong_ = false;
};

}  // namespace gomoku::desktop
