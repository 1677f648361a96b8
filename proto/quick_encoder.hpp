#pragma once

#include "proto/message.hpp"

// The two messages that every move causes, without a copy into a Message, and the lists that anyone may ask for, from
// entries that are encoded already. The text is always that of encode_message().

namespace gomoku::proto {

std::string encode_quickly(const Update& update);
std::string encode_quickly(const Reply& reply);

/// A page of rooms whose listings encode_entry() has written, so that one text can serve many pages.
struct EncodedPage {
    std::vector<std::string_view> rooms;
    std::optional<std::uint64_t> next;
};

/// Likewise for LiveGames.
struct EncodedLiveGames {
    std::vector<std::string_view> games;
};

std::string encode_quickly(const EncodedPage& page);
std::string encode_quickly(const EncodedLiveGames& live);

/// The body of /api/rooms.
std::string encode_room_page(const EncodedPage& page);

}  // namespace gomoku::proto
