#pragma once

#include <optional>
#include <string>
#include <variant>

#include "proto/room_state.hpp"
#include "proto/wire.hpp"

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
};

struct Ping {};

struct Create {
    Settings settings;
    std::optional<std::string> password;  ///< On the wire it is a setting, but one that is never sent back.
    ColorChoice color = ColorChoice::black;
    std::optional<int> computer;  ///< The level of the built-in opponent that takes the other seat.
};

struct Join {
    std::string room;  ///< As typed.
    std::optional<Role> as;
    std::optional<std::string> password;
};

struct Leave {
    std::optional<std::string> room;
};

struct Unseat {};

/// An action for the match, with the turn or game that its sender had in view.
struct Play {
    Action action;
    std::optional<TurnId> turn;
    std::optional<std::string> game;
};

/// Calls off a game that does not count yet.
struct Abort {
    std::optional<std::string> game;
};

/// Asks for a page of the public rooms, and for that page anew whenever it changes.
struct WatchLobby {
    std::optional<std::string> cursor;
    bool live = false;  ///< Also for the boards of games under way.
    bool mine = false;  ///< Also for my seats, and for word of games that have ended.
};

struct LeaveLobby {};

/// Asks for a room's listing, without entering it.
struct Peek {
    std::string room;  ///< As typed.
};

/// Asks to be paired with the next player who seeks the same settings.
struct Seek {
    Settings settings;
};

struct CancelSeek {};

struct Chat {
    std::string text;
};

/// Asks for a code with which another device becomes this player.
struct SharePlayer {};

/// Asks for a text as a QR code, so that no client needs an encoder.
struct Qr {
    std::string text;
};

}  // namespace request

/// What a client sends.
using Request =
    std::variant<request::Ping, request::Hello, request::Create, request::Join, request::Leave, request::Unseat,
                 request::Play, request::Abort, request::WatchLobby, request::LeaveLobby, request::Peek, request::Seek,
                 request::CancelSeek, request::Chat, request::SharePlayer, request::Qr>;

}  // namespace gomoku::proto
