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

void RoomLog::archive(const RoomFacts& facts, const Match& match, WallTime ended) {
    FinishedGame game;
    game.id = facts.game_id.value();
    game.settings = facts.settings;
    game.locked = facts.password_hash.has_value();
    game.began = facts.game_began;
    game.ended = ended;
    game.black = facts.holders[match.black()].value();
    game.white = facts.holders[other(match.black())].value();
    game.opening = match.game().opening().deeds();
    game.moves = match.game().moves();
    game.move_times = match.move_times();
    game.result = match.game().result().value_or(Result{.reason = Reason::aborted});
    game.cause = match.cause();
    if (!game.is_empty()) has_listed_game_ = true;
    journal_.record(std::move(game));
}

void RoomLog::remove(const std::string& code) {
    journal_.record(RemovedRoom{code, std::exchange(entries_, {})});
}

}  // namespace gomoku::server
