#pragma once

#include <QDialog>
#include <QPushButton>

#include "client/desktop/link/session.hpp"
#include "client/desktop/texts.hpp"

namespace gomoku::desktop {

/// "Who is playing?" It is accepted once the profile has that account, or that guest's name, which is empty after
/// forgetting one.
class WhoDialog : public QDialog {
    Q_OBJECT

public:
    WhoDialog(Profile& profile, ServerAddress server, const Session& session, QWidget* parent);

    /// Asks whether a typed name means that known player.
    static void ask_whether_known(QWidget* parent, const QString& name, std::function<void()> on_yes);

    static QString name_rule() { return t("Enter a name of 1 to 32 characters."); }

private:
    /// Gives what is wrong with the name, if anything. A question of its own goes over the widget.
    using NameTaker = std::function<QString(const QString&, QWidget*)>;

    /// Gives the button of whoever is playing, if they are listed.
    QPushButton* list_players(QLayout* list);
    QLayout* build_footer(bool is_guest_playing);

    void ask_for_name(const QString& title, const QString& advice, const NameTaker& take);
    void add_player();
    void sign_in(const Session& session);
    void rename();
    void forget();
    void play_as(const QString& name);

    Profile& profile_;
    ServerAddress server_;
};

}  // namespace gomoku::desktop
