#pragma once

#include "server/core/sessions.hpp"

namespace gomoku::server {

struct AdminCommand {
    enum class Verb : std::uint8_t { rooms, players, bans, close, ban, unban };

    Verb verb = Verb::rooms;
    std::string target;  ///< A room's code, a player's id, or an address as the network layer writes it.

    bool only_reads() const { return verb == Verb::rooms || verb == Verb::players || verb == Verb::bans; }
};

struct AdminAnswer {
    bool ok = true;
    std::string text;
};

AdminAnswer administer(Realm& realm, const Sessions& sessions, const AdminCommand& command);

}  // namespace gomoku::server
