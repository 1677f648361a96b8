#pragma once

#include "proto/administration.hpp"
#include "proto/studies.hpp"
#include "server/core/base/records.hpp"

namespace gomoku::server {

struct PlayerChanged {
    Player player;
};

/// The player's old name must go from chat too.
struct NameRemoved {
    PlayerId player{};
    std::string name;  ///< The new one.
};

struct AccountDeleted {
    PlayerId player{};
};

struct TokenEnded {
    PlayerId player{};
    SecretHash token{};
};

struct PasswordTried {
    std::string name;
    std::string address;
    bool was_right = false;
    std::optional<PlayerId> owner;  ///< Nothing if no account has that name.
};

struct GameRated {
    std::string room;
    std::string game;
    std::int64_t change_of_black = 0;
    std::int64_t change_of_white = 0;
};

struct AddressBanChanged {
    std::string address;
    std::optional<proto::Sanction> ban;
};

struct RoomClosed {
    std::string code;
};

/// Those who watch the study are to have this.
struct StudyNews {
    std::string study;
    std::variant<proto::StudyChanged, proto::StudyDeleted, proto::HomeworkTried> message;
};

/// What a step of an errand has changed or found out, and memory must follow.
using News = std::variant<PlayerChanged, NameRemoved, AccountDeleted, TokenEnded, PasswordTried, GameRated,
                          AddressBanChanged, RoomClosed, StudyNews, proto::Notice, proto::LogEntry>;

}  // namespace gomoku::server
