#pragma once

#include <cstdint>
#include <string_view>

// After the header, all is in pairs of bytes. The nodes are in pre-order: a point and flags, and then the extension,
// comment and label that the flags announce. A label or a mark stands on the node of the move at its point.

namespace gomoku::record::renlib {

inline constexpr int board_size = 15;

/// It goes on with the major and the minor version, and is then filled with the first byte.
inline constexpr std::string_view signature = "\xFFRenLib\xFF";
inline constexpr std::size_t header_bytes = 20;
inline constexpr char major_version = 3;
inline constexpr char minor_version = 4;

/// Any other point is 16 × its row from 0 at the top + its column from 1. As the first node's, this is the empty board.
inline constexpr unsigned pass = 0;

inline constexpr unsigned has_sibling = 0x80;
inline constexpr unsigned is_leaf = 0x40;
inline constexpr unsigned has_old_comment = 0x20;
inline constexpr unsigned is_marked = 0x10;
inline constexpr unsigned has_comment = 0x08;
inline constexpr unsigned is_no_move = 0x02;
inline constexpr unsigned has_extension = 0x01;

/// In the extension's second byte.
inline constexpr unsigned has_label = 0x01;

}  // namespace gomoku::record::renlib
