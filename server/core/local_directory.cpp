#include "server/core/local_directory.hpp"

#include "server/core/base/secrets.hpp"
#include "server/core/realm.hpp"

namespace gomoku::server {

bool LocalDirectory::is_online(PlayerId player) const {
    return realm_.players.is_connected(player);
}

std::vector<SecretHash> LocalDirectory::tokens_in_use_by(PlayerId player) const {
    std::vector<SecretHash> tokens;
    for (const Caller* caller : realm_.players.callers_of(player)) tokens.push_back(hash_secret(caller->token));
    return tokens;
}

std::vector<proto::Presence> LocalDirectory::presences() const {
    std::vector<proto::Presence> presences;
    for (const Caller* caller : realm_.players.callers()) {
        proto::Presence& entry = presences.emplace_back(proto::Presence{person_of(*caller->player), caller->address});
        if (const Room* room = realm_.rooms.followed_by(caller->connection)) entry.room = room->code();
    }
    return presences;
}

std::vector<RoomCard> LocalDirectory::rooms_of(PlayerId player) const {
    std::vector<RoomCard> rooms;
    for (const std::string& code : realm_.players.seats_of(player))
        rooms.push_back(realm_.rooms.by_code().at(code).card());
    return rooms;
}

std::size_t LocalDirectory::count_challenges_to(PlayerId player) const {
    return realm_.invitations.rooms_for(player).size();
}

std::vector<RoomCard> LocalDirectory::all_rooms() const {
    std::vector<RoomCard> rooms;
    rooms.reserve(realm_.rooms.by_code().size());
    for (const auto& [code, room] : realm_.rooms.by_code()) rooms.push_back(room.card());
    return rooms;
}

std::vector<std::string> LocalDirectory::damaged_rooms() const {
    return realm_.rooms.damaged_codes();
}

}  // namespace gomoku::server
