#include "server/core/lobby/invitations.hpp"

namespace gomoku::server {

void Invitations::update(PlayerId invited, const proto::Listing& room) {
    std::vector<proto::Listing>& rooms = by_player_[invited];
    if (invited_to_.emplace(room.code, invited).second) {
        rooms.push_back(room);
    } else if (std::exchange(*std::ranges::find(rooms, room.code, &proto::Listing::code), room) == room) {
        return;
    }
    tell(invited);
}

void Invitations::remove(const std::string& code) {
    const auto entry = invited_to_.extract(code);
    if (!entry) return;
    std::vector<proto::Listing>& rooms = by_player_.at(entry.mapped());
    std::erase_if(rooms, [&code](const proto::Listing& room) { return room.code == code; });
    if (rooms.empty()) by_player_.erase(entry.mapped());
    tell(entry.mapped());
}

proto::Challenges Invitations::describe(PlayerId invited) const {
    return by_player_.contains(invited) ? proto::Challenges{by_player_.at(invited)} : proto::Challenges{};
}

std::vector<std::string> Invitations::rooms_for(PlayerId invited) const {
    std::vector<std::string> codes;
    std::ranges::transform(describe(invited).rooms, std::back_inserter(codes), &proto::Listing::code);
    return codes;
}

std::optional<std::string> Invitations::room_between(PlayerId challenger, PlayerId invited) const {
    for (const proto::Listing& room : describe(invited).rooms) {
        if (room.seats.first.value().id == to_string(challenger)) return room.code;
    }
    return std::nullopt;
}

void Invitations::tell(PlayerId invited) const {
    players_.tell(invited, serialise(describe(invited)));
}

}  // namespace gomoku::server
