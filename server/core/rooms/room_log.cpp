#include "server/core/rooms/room_log.hpp"

#include <utility>

namespace gomoku::server {

void RoomLog::append(const RoomFacts& facts, const Match& match, Seat seat, const Action& action, Instant now) {
    if (entries_.size() >= max_entries) {
        checkpoint(facts, match);
        return;
    }
    entries_.push_back(journal_.next_entry_id());
    journal_.record(JournalEntry{entries_.back(), facts.code, now, seat, action, match.lag(seat)});
}

void RoomLog::checkpoint(const RoomFacts& facts, const Match& match) {
    journal_.record(Checkpoint{facts, match.record(), std::exchange(entries_, {})});
}

void RoomLog::remove(const std::string& code) {
    journal_.record(RemovedRoom{code, std::exchange(entries_, {})});
}

}  // namespace gomoku::server
