#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace gomoku::server {

/// Appends a whole message as a server sends it (RFC 6455, 5.2). Beast's way to the same bytes takes several times as
/// long, for each spectator.
inline void append_text_frame(std::string& out, std::string_view text) {
    constexpr char final_text = '\x81';
    constexpr char two_bytes_follow = 126;
    constexpr char eight_bytes_follow = 127;
    constexpr std::size_t longest_header = 10;

    const std::uint64_t size = text.size();
    out.reserve(out.size() + longest_header + size);
    out += final_text;
    int size_bytes = 1;
    if (size >= two_bytes_follow) {
        size_bytes = size <= UINT16_MAX ? 2 : 8;
        out += size_bytes == 2 ? two_bytes_follow : eight_bytes_follow;
    }
    while (size_bytes-- > 0) out += static_cast<char>(size >> (8 * size_bytes));
    out += text;
}

}  // namespace gomoku::server
