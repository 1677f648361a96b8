#pragma once

#include "server/core/base/directory.hpp"

namespace gomoku::server {

struct Realm;

/// The directory of a server by itself, which is a view of its own players and rooms.
class LocalDirectory final : public Directory {
public:
    explicit LocalDirectory(const Realm& realm) : realm_(realm) {}

    bool is_online(PlayerId player) const override;
    std::vector<SecretHash> tokens_in_use_by(PlayerId player) const override;
    std::vector<proto::Presence> presences() const override;
    std::vector<RoomCard> rooms_of(PlayerId player) const override;
    std::size_t count_challenges_to(PlayerId player) const override;
    std::vector<RoomCard> all_rooms() const override;
    std::vector<std::string> damaged_rooms() const override;

private:
    const Realm& realm_;
};

}  // namespace gomoku::server
