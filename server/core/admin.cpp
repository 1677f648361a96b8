#include "server/core/admin.hpp"

#include <set>
#include <sstream>

#include "proto/codes.hpp"

namespace gomoku::server {
namespace {

/// Sorted, one to a line. Columns are parted by tabs, which no name can hold.
AdminAnswer table(const std::string& heading, const std::set<std::string>& rows) {
    std::string text = heading + '\n';
    for (const std::string& row : rows) text += row + '\n';
    return {.text = text};
}

AdminAnswer list_rooms(const Rooms& rooms) {
    std::set<std::string> rows;
    for (const auto& [code, room] : rooms.by_code()) {
        const proto::RoomState& state = room.state();
        std::ostringstream row;
        row << code << '\t' << name_of(state.status) << '\t' << state.moves.size() << '\t' << state.spectators;
        for (const Seat seat : both_seats) {
            const auto& occupant = state.seats[seat];
            row << '\t' << (occupant ? occupant->id + ' ' + occupant->name : "-");
        }
        rows.insert(row.str());
    }
    for (const auto& [code, entries] : rooms.damaged()) rows.insert(printable(code) + "\tdamaged");
    return table("ROOM\tSTATUS\tMOVES\tWATCH\tSEATS", rows);
}

AdminAnswer list_players(const Sessions& sessions) {
    std::set<std::string> rows;
    for (const Caller* caller : sessions.callers()) {
        const Player* player = caller->player;
        if (player != nullptr) rows.insert(caller->address + '\t' + to_string(player->id) + '\t' + player->name);
    }
    return table("ADDRESS\tPLAYER\tNAME", rows);
}

AdminAnswer close_room(Rooms& rooms, const std::string& typed_code) {
    const auto is_meant = [&](const auto& damaged) {
        return printable(damaged.first) == typed_code || damaged.first == proto::parse_room_code(typed_code);
    };
    if (const auto damaged = std::ranges::find_if(rooms.damaged(), is_meant); damaged != rooms.damaged().end()) {
        const std::string code = damaged->first;
        rooms.discard_damaged(code);
        return {.text = "deleted the damaged room " + printable(code) + '\n'};
    }
    const Room* room = rooms.find(typed_code);
    if (room == nullptr) return {false, "there is no room with that code\n"};
    const std::string code = room->code();
    rooms.close(code, proto::CloseReason::admin);
    return {.text = "closed " + code + '\n'};
}

/// Nobody should come to play a banned player, or have to read that name in the list.
void close_rooms_held_alone(Rooms& rooms, PlayerId player) {
    for (const std::string& code : rooms.seats_of(player)) {
        const Room& room = rooms.by_code().at(code);
        if (!room.holder_of(Seat::first) || !room.holder_of(Seat::second)) rooms.close(code, proto::CloseReason::admin);
    }
}

AdminAnswer ban(Realm& realm, const Sessions& sessions, const std::string& target) {
    if (const auto player = parse_player_id(target)) {
        if (!realm.players.contains(*player)) return {false, "there is no player " + target + '\n'};
        close_rooms_held_alone(realm.rooms, *player);
    }
    realm.gatekeeper.set_banned(target, true);
    int expelled = 0;
    for (const Caller* caller : sessions.callers()) {
        if (caller->address != target && (caller->player == nullptr || to_string(caller->player->id) != target))
            continue;
        realm.effects.expel(caller->connection, "banned");
        ++expelled;
    }
    return {.text = "banned " + target + "; connections closed: " + std::to_string(expelled) + '\n'};
}

AdminAnswer unban(Gatekeeper& gatekeeper, const std::string& target) {
    if (!gatekeeper.bans().contains(target)) return {false, target + " is not banned\n"};
    gatekeeper.set_banned(target, false);
    return {.text = "unbanned " + target + '\n'};
}

}  // namespace

AdminAnswer administer(Realm& realm, const Sessions& sessions, const AdminCommand& command) {
    using Verb = AdminCommand::Verb;
    switch (command.verb) {
        case Verb::players: return list_players(sessions);
        case Verb::bans: return table("BANNED", realm.gatekeeper.bans());
        case Verb::close: return close_room(realm.rooms, command.target);
        case Verb::ban: return ban(realm, sessions, command.target);
        case Verb::unban: return unban(realm.gatekeeper, command.target);
        case Verb::rooms: break;
    }
    return list_rooms(realm.rooms);
}

}  // namespace gomoku::server
