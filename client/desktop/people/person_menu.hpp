#pragma once

#include <QWidget>

#include "client/desktop/link/remote_link.hpp"

namespace gomoku::desktop {

class NewGameDialog;

/// False for one about whom the menu would be empty: the computer, or `me` as a guest.
bool has_menu(const proto::Person& person, const std::string& me);

/// What can be done about somebody in the followed room: see their profile, challenge them, or report them. The menu
/// and its dialogs go when `parent` does.
void open_person_menu(RemoteLink& link, const proto::Person& person, QPoint where, QWidget* parent);

/// Asks for a game's settings, and for the opponent unless one is given, and enters the room of that challenge.
NewGameDialog* open_challenge_dialog(RemoteLink& link, const std::optional<proto::Person>& opponent, QWidget* parent);

}  // namespace gomoku::desktop
