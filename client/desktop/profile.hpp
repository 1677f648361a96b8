#pragma once

#include <QSettings>
#include <map>
#include <optional>
#include <string>

#include "client/desktop/players/keyring.hpp"
#include "client/desktop/players/roster.hpp"
#include "proto/request.hpp"

namespace gomoku::desktop {

enum class Language : std::uint8_t { system, english, chinese };

struct BoardOptions {
    bool move_numbers = false;
    bool confirm_clicks = false;
};

/// A board in a room, and one in a replay, each remember whether they show move numbers.
enum class BoardUse : std::uint8_t { room, replay };

/// The last choices in "Play the computer".
struct ComputerGame {
    proto::request::Create create;
    bool offline = false;
};

enum class NameOrigin : std::uint8_t {
    choice,  ///< Made in this run or an earlier one.
    typing,  ///< It does not say yet whether a known player of that name is meant.
    flag,    ///< --name, which means the player of exactly that name on any server.
};

/// What is remembered between runs. Each profile is a file of its own, which only its owner can read. Only what the
/// user has changed is written, so that a second window undoes nothing of the first's.
class Profile {
public:
    /// Letters and digits of any script, dashes and underscores: a profile's name becomes part of a file's.
    static bool is_valid_name(const QString& name);

    /// An empty name is the default profile.
    explicit Profile(const QString& name);

    // These two are read once, so that another window on the same profile cannot change who this one is.
    const QString& player_name() const { return player_name_; }
    const QString& server() const { return server_; }
    NameOrigin name_origin() const { return name_origin_; }

    /// A flag's name is for this run only, unless none is remembered yet: a second window should not rename the first.
    void set_player_name(const QString& name, NameOrigin origin = NameOrigin::choice);
    void set_server(const QString& server);

    Roster roster(const ServerAddress& server) { return {settings_, server}; }
    Keyring keyring(const ServerAddress& server) { return {settings_, server}; }

    /// The account that this window plays under there. With none it is the guest of player_name().
    std::optional<KnownAccount> account(const ServerAddress& server);

    /// An empty id chooses the guest. Like a flag's name, a choice made under one is for this run only.
    void choose_account(const ServerAddress& server, const QString& id);

    Language language() const;
    void set_language(Language language);

    BoardOptions board_options(BoardUse use) const;
    void set_board_options(BoardUse use, BoardOptions options);

    ComputerGame computer_game() const;
    void set_computer_game(const ComputerGame& game);

    /// Where a game was last opened or saved.
    QString games_folder() const { return settings_.value("games_folder").toString(); }
    void set_games_folder(const QString& folder) { settings_.setValue("games_folder", folder); }

    bool sound_muted() const { return settings_.value("mute/sound").toBool(); }
    void set_sound_muted(bool muted) { settings_.setValue("mute/sound", muted); }
    bool chat_muted() const { return settings_.value("mute/chat").toBool(); }
    void set_chat_muted(bool muted) { settings_.setValue("mute/chat", muted); }

    /// How others reach a server that this window knows only as "this computer".
    std::optional<ServerAddress> outside_address(const ServerAddress& server) const;
    void set_outside_address(const ServerAddress& server, const ServerAddress& outside);

    std::optional<QString> access_code(const ServerAddress& server) const;
    void set_access_code(const ServerAddress& server, const QString& code);

private:
    QString first_account(const ServerAddress& server);

    QSettings settings_;
    QString player_name_;
    NameOrigin name_origin_ = NameOrigin::choice;
    QString server_;
    std::map<QString, QString> chosen_accounts_;  ///< Their ids, by the server. Read once, like the name.
};

}  // namespace gomoku::desktop
