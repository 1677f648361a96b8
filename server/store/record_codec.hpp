#pragma once

#include "server/core/base/records.hpp"

// The text in the database's columns. It is part of the stored format: a change here needs a migration.
// The decoders throw StoreError.

namespace gomoku::server {

std::string encode_checkpoint(const RoomFacts& facts, const MatchRecord& match);
SavedRoom decode_checkpoint(std::string_view text);

/// All of a game that has no column of its own. The decoder adds that to a game that has the rest, and checks the
/// whole.
std::string encode_game_record(const FinishedGame& game);
void decode_game_record(std::string_view text, FinishedGame& game);

std::string encode_report(const proto::FiledReport& report);
proto::FiledReport decode_report(std::string_view text);

/// A move is just its point, which keeps the journal small and a start quick. Any other action is its request.
std::string encode_action(const Action& action);
Action decode_action(std::string_view text);

inline std::int64_t to_nanoseconds(Instant time) {
    return std::chrono::nanoseconds(time.time_since_epoch()).count();
}

/// Throws for a time that no server can have reached.
Instant from_nanoseconds(std::int64_t count);

bool is_possible_time(std::int64_t nanoseconds);

}  // namespace gomoku::server
