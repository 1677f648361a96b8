#pragma once

#include <optional>
#include <string>
#include <variant>

#include "proto/action_forms.hpp"
#include "proto/error.hpp"
#include "proto/room_state.hpp"
#include "proto/text.hpp"
#include "proto/wire.hpp"

// A request is a struct with its type and fields (see wire_form.hpp), and an alternative of Request.

namespace gomoku::proto {

inline constexpr std::size_t max_qr_bytes = 600;

using RequestId = std::int64_t;

namespace request {

struct Hello {
    std::optional<std::string> name;  ///< Only with a device code may it be left out.
    std::optional<std::string> token;
    std::optional<std::string> access;  ///< A private server's access code.
    bool bot = false;
    std::optional<std::string> device_code;  ///< As typed. It stands for a token.

    static constexpr std::string_view type = "hello";
    static void fields(auto& wire, auto& self) {
        std::int64_t protocol = protocol_version;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.required("protocol", protocol);
        wire.check(protocol == protocol_version, "this server speaks protocol 1", ErrorCode::unsupported_protocol);
        wire.optional("device_code", self.device_code);
        if (self.device_code) {
            wire.optional("name", self.name, must_be::Line{max_name_length});
        } else {
            wire.required("name", self.name, must_be::Line{max_name_length});
        }
        wire.optional("token", self.token);
        wire.check(!self.token || !self.device_code, "give a token or a device_code, not both");
        wire.optional("access", self.access);
        wire.optional("bot", self.bot);
    }
};

struct Ping {
    static constexpr std::string_view type = "ping";
};

struct Create {
    Settings settings;
    std::optional<std::string> password;  ///< On the wire it is a setting, but one that is never sent back.
    ColorChoice color = ColorChoice::black;
    std::optional<int> computer;  ///< The level of the built-in opponent that takes the other seat.

    static constexpr std::string_view type = "create";
    static void fields(auto& wire, auto& self) {
        wire.optional("color", self.color);
        wire.optional("computer", self.computer, must_be::Level{});
        wire.settings("settings", self.settings, self.password);
    }
};

struct Join {
    std::string room;  ///< As typed.
    std::optional<Role> as;
    std::optional<std::string> password;

    static constexpr std::string_view type = "join";
    static void fields(auto& wire, auto& self) {
        wire.required("room", self.room);
        wire.optional("as", self.as);
        wire.optional("password", self.password);
    }
};

struct Leave {
    std::optional<std::string> room;

    static constexpr std::string_view type = "leave";
    static void fields(auto& wire, auto& self) { wire.optional("room", self.room); }
};

struct Unseat {
    static constexpr std::string_view type = "unseat";
};

/// An action for the match, with the turn or game that its sender had in view. Its type is the action's.
struct Play {
    Action action;
    std::optional<TurnId> turn;
    std::optional<std::string> game;

    static void fields(auto& wire, auto& self) {
        wire.merged(self.action);
        if (takes_a_turn(self.action)) {
            wire.optional("turn", self.turn);
        } else if (!concerns_the_open_offer(self.action)) {
            wire.optional("game", self.game);
        }
    }
};

/// Calls off a game that does not count yet.
struct Abort {
    std::optional<std::string> game;

    static constexpr std::string_view type = "abort";
    static void fields(auto& wire, auto& self) { wire.optional("game", self.game); }
};

/// Asks for a page of the public rooms, and for that page anew whenever it changes.
struct WatchLobby {
    std::optional<std::string> cursor;
    bool live = false;  ///< Also for the boards of games under way.
    bool mine = false;  ///< Also for my seats, and for word of games that have ended.

    static constexpr std::string_view type = "watch_lobby";
    static void fields(auto& wire, auto& self) {
        wire.optional("cursor", self.cursor);
        wire.optional("live", self.live);
        wire.optional("mine", self.mine);
    }
};

struct LeaveLobby {
    static constexpr std::string_view type = "leave_lobby";
};

/// Asks for a room's listing, without entering it.
struct Peek {
    std::string room;  ///< As typed.

    static constexpr std::string_view type = "peek";
    static void fields(auto& wire, auto& self) { wire.required("room", self.room); }
};

/// Asks to be paired with the next player who seeks the same settings.
struct Seek {
    Settings settings;

    static constexpr std::string_view type = "seek";
    static void fields(auto& wire, auto& self) {
        std::optional<std::string> password;  // NOLINT(misc-const-correctness): a reader assigns to it.
        wire.settings("settings", self.settings, password);
        wire.check(!password, "a quick match can have no password", ErrorCode::bad_settings);
    }
};

struct CancelSeek {
    static constexpr std::string_view type = "cancel_seek";
};

struct Chat {
    std::string text;

    static constexpr std::string_view type = "chat";
    static void fields(auto& wire, auto& self) { wire.required("text", self.text, must_be::Line{max_chat_length}); }
};

/// Asks for a code with which another device becomes this player.
struct SharePlayer {
    static constexpr std::string_view type = "share_player";
};

/// Asks for a text as a QR code, so that no client needs an encoder.
struct Qr {
    std::string text;

    static constexpr std::string_view type = "qr";
    static void fields(auto& wire, auto& self) { wire.required("text", self.text, must_be::Bytes{max_qr_bytes}); }
};

}  // namespace request

/// What a client sends.
using Request =
    std::variant<request::Ping, request::Hello, request::Create, request::Join, request::Leave, request::Unseat,
                 request::Play, request::Abort, request::WatchLobby, request::LeaveLobby, request::Peek, request::Seek,
                 request::CancelSeek, request::Chat, request::SharePlayer, request::Qr>;

}  // namespace gomoku::proto
