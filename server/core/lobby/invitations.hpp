#pragma once

#include "server/core/people/players.hpp"

namespace gomoku::server {

/// The rooms whose free seat is kept for somebody, by that player, whose connections are told of each change.
class Invitations {
public:
    static constexpr std::size_t most_for_one_player = 20;

    explicit Invitations(const Players& players) : players_(players) {}

    void update(PlayerId invited, const proto::Listing& room);
    void remove(const std::string& code);

    proto::Challenges describe(PlayerId invited) const;
    std::vector<std::string> rooms_for(PlayerId invited) const;
    std::optional<std::string> room_between(PlayerId challenger, PlayerId invited) const;

private:
    void tell(PlayerId invited) const;

    const Players& players_;
    std::unordered_map<PlayerId, std::vector<proto::Listing>> by_player_;  ///< Oldest first.
    std::unordered_map<std::string, PlayerId> invited_to_;
};

}  // namespace gomoku::server
