#pragma once

#include "proto/room_state.hpp"
#include "server/core/base/store.hpp"
#include "tests/simulation/dice.hpp"

namespace gomoku::test {

/// All that any client has seen of any game, which nothing may contradict.
class Witness {
public:
    std::size_t moves_seen_in(const std::string& game) const {
        return games_.contains(game) ? games_.at(game).moves.size() : 0;
    }

    /// The game that was last seen to begin in that room.
    std::string game_in(const std::string& room) const { return game_in_.contains(room) ? game_in_.at(room) : ""; }

    void see(const proto::RoomState& state) {
        if (!state.game) return;
        const auto [entry, is_new] = games_.try_emplace(*state.game);
        if (is_new) game_in_[state.code] = *state.game;
        Game& game = entry->second;
        const auto [seen, shown] = std::ranges::mismatch(game.moves, state.moves);
        require(seen == game.moves.end() || shown == state.moves.end(), "no room forks");
        require(!game.has_ended || shown == state.moves.end(), "a game that was seen to end does not go on");
        if (seen == game.moves.end()) game.moves = state.moves;
        if (!state.result) return;
        require(state.result->reason != Reason::time, "nobody loses on time");
        game.has_ended = true;
    }

    /// Gives the number of finished games.
    long check_archive(server::Store& store) const {
        long finished = 0;
        for (const auto& [id, game] : games_) {
            if (!game.has_ended) continue;
            const auto stored = store.find_game(id);
            require(stored && stored->moves == game.moves, "a game is in the archive as it was seen");
            ++finished;
        }
        return finished;
    }

private:
    struct Game {
        std::vector<Move> moves;
        bool has_ended = false;
    };

    std::map<std::string, Game> games_;
    std::map<std::string, std::string> game_in_;
};

}  // namespace gomoku::test
