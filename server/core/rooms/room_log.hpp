#pragma once

#include <utility>

#include "server/core/base/journal.hpp"

namespace gomoku::server {

/// One room's writes. Most actions add a small journal entry; a checkpoint stores the whole room and drops them.
class RoomLog {
public:
    /// With this many entries the next action makes a checkpoint instead, which bounds the work of a start.
    static constexpr std::size_t max_entries = 1000;

    RoomLog(std::vector<EntryId> entries, Journal& journal) : entries_(std::move(entries)), journal_(journal) {}

    /// `match` has taken the action already.
    void append(const RoomFacts& facts, const Match& match, Seat seat, const Action& action, Instant now);
    void checkpoint(const RoomFacts& facts, const Match& match);

    /// Stores the game on the board for good; as aborted, if it has no result. Precondition: both seats are held.
    void archive(const RoomFacts& facts, const Match& match, WallTime ended);

    /// True once after archive() has stored a game that lists show.
    bool take_listed_game() { return std::exchange(has_listed_game_, false); }

    void remove(const std::string& code);

private:
    std::vector<EntryId> entries_;
    Journal& journal_;
    bool has_listed_game_ = false;
};

}  // namespace gomoku::server
