#pragma once

#include <optional>
#include <string>
#include <variant>

#include "proto/room_state.hpp"

namespace gomoku::proto {

inline constexpr std::size_t max_request_bytes = 4096;
inline constexpr std::size_t max_request_depth = 32;

using RequestId = std::int64_t;

namespace request {

struct Hello {
    std::string name;
    std::optional<std::string> token;
    std::optional<std::string> access;  ///< A private server's access code.
    bool bot = false;
};

struct Ping {};

struct Create {
    Settings settings;
    std::optional<std::string> password;  ///< On the wire it is a setting, but one that is never sent back.
    ColorChoice color = ColorChoice::black;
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

/// Asks for a page of the public rooms, and for that page anew whenever it changes.
struct WatchLobby {
    std::optional<std::string> cursor;
};

struct LeaveLobby {};

}  // namespace request

/// What a client sends.
using Request = std::variant<request::Ping, request::Hello, request::Create, request::Join, request::Leave,
                             request::Unseat, request::Play, request::WatchLobby, request::LeaveLobby>;

}  // namespace gomoku::proto
