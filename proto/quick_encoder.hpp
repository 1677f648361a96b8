#pragma once

#include "proto/message.hpp"

// The two messages that every move causes, and the lists that anyone may ask for, written straight into a string. The
// text is always that of encode_message(), to which all that is not plain is passed on.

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
