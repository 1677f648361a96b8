#pragma once

#include <cstddef>
#include <string_view>

// What the transport knows of the protocol. It is apart so that a new request rebuilds none of Beast's files.

namespace gomoku::proto {

inline constexpr std::size_t max_request_bytes = 4096;
inline constexpr std::size_t max_request_depth = 32;

/// A request's size, as its limit counts it: the escape of a UTF-16 unit is two bytes, not six, so that a lawful text
/// is not too long for the way in which its sender's library writes JSON.
std::size_t counted_size(std::string_view request);
inline constexpr std::size_t most_bytes_per_counted_byte = 3;

/// The header with which a request for a player's games proves to be that player's.
inline constexpr const char* token_header = "Gomoku-Token";

}  // namespace gomoku::proto
