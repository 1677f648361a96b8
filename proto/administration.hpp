#pragma once

#include "proto/moderation.hpp"
#include "proto/people.hpp"
#include "proto/room_state.hpp"

// What the admin page asks for besides moderation, and the answers.

namespace gomoku::proto {

namespace request {

struct ListPresent {
    std::optional<std::string> search;

    static constexpr std::string_view type = "list_present";
    static void fields(auto& wire, auto& self) { wire.optional("search", self.search); }
};

struct ListRooms {
    std::optional<std::string> search;

    static constexpr std::string_view type = "list_rooms";
    static void fields(auto& wire, auto& self) { wire.optional("search", self.search); }
};

struct CloseRoom {
    std::string room;
    std::optional<std::string> reason;

    static constexpr std::string_view type = "close_room";
    static void fields(auto& wire, auto& self) {
        wire.required("room", self.room);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
    }
};

struct DeleteGame {
    std::string game;
    std::optional<std::string> reason;

    static constexpr std::string_view type = "delete_game";
    static void fields(auto& wire, auto& self) {
        wire.required("game", self.game);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
    }
};

struct ListAccounts {
    std::optional<std::string> search;  ///< How the name begins.
    std::optional<AccountGroup> only;
    std::optional<std::string> cursor;

    static constexpr std::string_view type = "list_accounts";
    static void fields(auto& wire, auto& self) {
        wire.optional("search", self.search);
        wire.optional("only", self.only);
        wire.optional("cursor", self.cursor);
    }
};

struct CreateAccount {
    std::string name;
    AccountRole role = AccountRole::member;
    bool teaches = false;

    static constexpr std::string_view type = "create_account";
    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name, must_be::Line{max_name_length});
        wire.optional("role", self.role);
        wire.optional("teaches", self.teaches);
    }
};

struct Approve {
    std::string player;

    static constexpr std::string_view type = "approve";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

/// Changes what is given.
struct SetRole {
    std::string player;
    std::optional<AccountRole> role;
    std::optional<bool> teaches;

    static constexpr std::string_view type = "set_role";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.optional("role", self.role);
        wire.optional("teaches", self.teaches);
    }
};

struct ResetPassword {
    std::string player;

    static constexpr std::string_view type = "reset_password";
    static void fields(auto& wire, auto& self) { wire.required("player", self.player); }
};

struct RemoveAccount {
    std::string player;
    std::optional<std::string> reason;

    static constexpr std::string_view type = "remove_account";
    static void fields(auto& wire, auto& self) {
        wire.required("player", self.player);
        wire.optional("reason", self.reason, must_be::Line{max_reason_length});
    }
};

struct ListActivity {
    static constexpr std::string_view type = "list_activity";
};

struct Announce {
    std::optional<std::string> text;  ///< Nothing takes the notice down.

    static constexpr std::string_view type = "announce";
    static void fields(auto& wire, auto& self) { wire.optional("text", self.text, must_be::Line{max_chat_length}); }
};

struct MakeBackup {
    static constexpr std::string_view type = "make_backup";
};

}  // namespace request

/// A connection.
struct Presence {
    Person person;
    std::optional<std::string> address;  ///< For an admin only.
    std::optional<std::string> room;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.person);
        wire.required("address", self.address);
        wire.required("room", self.room);
    }
};

struct PresenceList {
    std::vector<Presence> players;
    int total = 0;  ///< Of those that match.

    static constexpr std::string_view type = "present";
    static void fields(auto& wire, auto& self) {
        wire.required("players", self.players);
        wire.required("total", self.total);
    }
};

struct RoomEntry {
    Listing listing;
    int move_count = 0;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.listing);
        wire.required("move_count", self.move_count);
    }
};

struct RoomList {
    std::vector<RoomEntry> rooms;
    int total = 0;
    std::vector<std::string> damaged;

    static constexpr std::string_view type = "rooms";
    static void fields(auto& wire, auto& self) {
        wire.required("rooms", self.rooms);
        wire.required("total", self.total);
        wire.required("damaged", self.damaged);
    }
};

struct AccountEntry {
    std::string id;
    AccountInfo info;
    Open<PlayerKind> kind;
    WallTime made;
    bool online = false;
    std::optional<Sanction> mute;
    std::optional<Sanction> ban;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.merged(self.info);
        wire.required("kind", self.kind);
        wire.required("made_ms", self.made);
        wire.required("online", self.online);
        wire.required("muted", self.mute);
        wire.required("banned", self.ban);
    }
};

/// By name.
struct AccountList {
    std::vector<AccountEntry> accounts;
    std::optional<std::string> next;

    static constexpr std::string_view type = "accounts";
    static void fields(auto& wire, auto& self) {
        wire.required("accounts", self.accounts);
        wire.required("next", self.next);
    }
};

struct Happening {
    WallTime time;
    Open<HappeningKind> kind;
    std::vector<std::string> names;  ///< The player's, or black's and white's.
    std::string detail;              ///< An address, or a game's id.

    static void fields(auto& wire, auto& self) {
        wire.required("time_ms", self.time);
        wire.required("kind", self.kind);
        wire.required("names", self.names);
        wire.required("detail", self.detail);
    }
};

/// Newest first.
struct Activity {
    std::vector<Happening> entries;

    static constexpr std::string_view type = "activity";
    static void fields(auto& wire, auto& self) { wire.required("entries", self.entries); }
};

/// The admin's word to everyone.
struct Notice {
    std::optional<std::string> text;

    static constexpr std::string_view type = "notice";
    static void fields(auto& wire, auto& self) { wire.required("text", self.text); }
};

struct BackupReady {
    std::string path;  ///< For one download, relative to the server's address.
    std::int64_t bytes = 0;

    static constexpr std::string_view type = "backup";
    static void fields(auto& wire, auto& self) {
        wire.required("path", self.path);
        wire.required("bytes", self.bytes);
    }
};

}  // namespace gomoku::proto
