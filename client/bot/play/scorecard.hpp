#pragma once

#include <filesystem>

#include "client/bot/play/game_mirror.hpp"

namespace gomoku::bot {

/// Counts the games against one opponent, prints them on standard output, and saves them.
class Scorecard {
public:
    /// Creates the folder. Throws std::runtime_error if nothing can be saved there.
    explicit Scorecard(std::optional<std::filesystem::path> folder);

    /// Aborted ones too, or a match whose every game is aborted would never end.
    int games() const { return games_; }

    /// Counts each game once. Precondition: the room has a result, and the mirror has followed it.
    void add(const GameMirror& mirror, const proto::RoomState& room, Seat own);

    /// Prints the score, if any game was played, and starts anew.
    void close();

private:
    std::optional<std::filesystem::path> folder_;
    int games_ = 0;
    std::string last_game_;
    std::string score_;
};

}  // namespace gomoku::bot
