#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace gomoku::server {

struct AdminCommand {
    enum class Verb : std::uint8_t { rooms, players, bans, close, ban, unban, delete_game };

    Verb verb = Verb::rooms;
    std::string target;  ///< A room's code, a player's or game's id, or an address as the network layer writes it.

    bool only_reads() const { return verb == Verb::rooms || verb == Verb::players || verb == Verb::bans; }
};

struct AdminAnswer {
    bool ok = true;
    std::string text;
};

using AdminReply = std::function<void(const AdminAnswer&)>;

}  // namespace gomoku::server
