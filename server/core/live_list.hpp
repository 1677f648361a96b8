#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "proto/message.hpp"

namespace gomoku::server {

/// The games under way that anyone may watch, ranked by their spectators.
class LiveList {
public:
    static constexpr std::size_t max_games = 12;

    /// Takes the latest state of a public room, which may add, change or remove its game.
    void update(const proto::LiveGame& game);
    void remove(const std::string& code);

    proto::LiveGames most_watched() const;

private:
    /// The count of spectators, and the room's code to keep the order steady.
    using Rank = std::pair<int, std::string>;

    std::map<Rank, proto::LiveGame, std::greater<>> games_;
    std::unordered_map<std::string, int> spectators_of_;
};

}  // namespace gomoku::server
