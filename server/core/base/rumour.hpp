#pragma once

#include "proto/administration.hpp"
#include "server/core/base/connection_id.hpp"
#include "server/core/base/records.hpp"

namespace gomoku::server {

namespace rumour {

/// Of a room's code or password, or of the access code.
struct WrongGuess {
    std::string payer;
    bool is_access_code = false;
};

struct PasswordGuess {
    std::string name;
    std::string address;
    bool is_acquitted = false;  ///< It was counted before, and has turned out right.
};

struct DeviceCodeIssued {
    std::string code;
    PlayerId player{};
    std::string token;
    WallTime issued;
};

struct DeviceCodeUsed {
    PlayerId player{};
};

/// A hash of the one that a server has printed.
struct SetupCode {
    SecretHash hash{};
};

struct Happened {
    proto::Happening happening;
    std::vector<PlayerId> players;  ///< One for each name.
};

/// It is in the archive's lists.
struct GameListed {
    PlayerId black{};
    PlayerId white{};
    bool is_public = false;
};

struct SeeksCancelled {
    PlayerId player{};
};

/// For each of the player's connections.
struct Word {
    PlayerId player{};
    SharedText message;
};

}  // namespace rumour

/// A change to what every server keeps in memory alone. Unlike News, it is lost where the link between them is down.
using Rumour =
    std::variant<rumour::WrongGuess, rumour::PasswordGuess, rumour::DeviceCodeIssued, rumour::DeviceCodeUsed,
                 rumour::SetupCode, rumour::Happened, rumour::GameListed, rumour::SeeksCancelled, rumour::Word>;

}  // namespace gomoku::server
