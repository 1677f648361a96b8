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

    void remove(const std::string& code);

private:
    std::vector<EntryId> entries_;
    Journal& journal_;
};

}  // namespace gomoku::server
