#include "server/core/admin.hpp"

#include <set>
#include <sstream>

#include "proto/codes.hpp"

namespace gomoku::server {
namespace {

/// Sorted, one to a line. Columns are parted by tabs, which no name can hold.
AdminAnswer tabulate(const std::string& heading, const std::set<std::string>& rows) {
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
    return tabulate("ROOM\tSTATUS\tMOVES\tWATCH\tSEATS", rows);
}

AdminAnswer list_players(const Sessions& sessions) {
    std::set<std::string> rows;
    for (const Caller* caller : sessions.callers()) {
        const Player* player = caller->player;
        if (player != nullptr) rows.insert(caller->address + '\t' + to_string(player->id) + '\t' + player->name);
    }
    return tabulate("ADDRESS\tPLAYER\tNAME", rows);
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
void close_rooms_held_alone(Realm& realm, PlayerId player) {
    for (const std::string& code : realm.players.seats_of(player)) {
        const Table& table = realm.rooms.by_code().at(code).table();
        if (!table.holder_of(Seat::first) || !table.holder_of(Seat::second))
            realm.rooms.close(code, proto::CloseReason::admin);
    }
}

AdminAnswer ban(Realm& realm, const Sessions& sessions, const std::string& target) {
    if (const auto player = parse_player_id(target)) close_rooms_held_alone(realm, *player);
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

/// Makes a change, and replies once it is stored.
void change(Realm& realm, const AdminReply& reply, const std::function<AdminAnswer()>& make) {
    const AdminAnswer answer =
        realm.is_halted ? AdminAnswer{false, "the server cannot store; its log says why\n"} : make();
    if (answer.ok) {
        realm.journal.after_commit([reply, answer] { reply(answer); });
    } else {
        reply(answer);
    }
}

AdminAnswer store_failure() {
    return {false, "the store failed at that; the server's log says why\n"};
}

/// A player's id is looked up first, so that a mistyped one is noticed.
void ban_if_known(Realm& realm, const Sessions& sessions, const std::string& target, const AdminReply& reply) {
    const auto go_ahead = [&realm, &sessions, target, reply] {
        change(realm, reply, [&] { return ban(realm, sessions, target); });
    };
    const auto player = parse_player_id(target);
    if (!player) {
        go_ahead();
        return;
    }
    const auto look_up = [id = *player](Workbench& bench) { return bench.store().find_player(id).has_value(); };
    realm.jobs.start(Work<bool>{Lane::lookup, look_up}, [=](std::optional<bool> is_known, Instant) {
        if (is_known.value_or(false)) {
            go_ahead();
        } else {
            reply(is_known ? AdminAnswer{false, "there is no player " + target + '\n'} : store_failure());
        }
    });
}

/// It is tried even while play is halted, since it may make room on the disk.
void delete_game(Jobs& jobs, const std::string& id, const AdminReply& reply) {
    const auto erase = [id](Workbench& bench) {
        if (!bench.store().delete_game(id)) return AdminAnswer{false, "there is no finished game with that id\n"};
        return AdminAnswer{.text = "deleted game " + id + '\n'};
    };
    jobs.start(Work<AdminAnswer>{Lane::writing, erase},
               [reply](const std::optional<AdminAnswer>& answer, Instant) { reply(answer.value_or(store_failure())); });
}

}  // namespace

void administer(Realm& realm, const Sessions& sessions, const AdminCommand& command, const AdminReply& reply) {
    using Verb = AdminCommand::Verb;
    const std::string& target = command.target;
    switch (command.verb) {
        case Verb::rooms: reply(list_rooms(realm.rooms)); break;
        case Verb::players: reply(list_players(sessions)); break;
        case Verb::bans: reply(tabulate("BANNED", realm.gatekeeper.bans())); break;
        case Verb::close: change(realm, reply, [&] { return close_room(realm.rooms, target); }); break;
        case Verb::ban: ban_if_known(realm, sessions, target, reply); break;
        case Verb::unban: change(realm, reply, [&] { return unban(realm.gatekeeper, target); }); break;
        case Verb::delete_game: delete_game(realm.jobs, target, reply); break;
    }
}

}  // namespace gomoku::server
