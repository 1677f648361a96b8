#include "proto/quick_encoder.hpp"

#include <utility>

namespace gomoku::proto {
namespace {

std::string join(std::string_view before, const std::vector<std::string_view>& entries, std::string_view after) {
    std::size_t bytes = before.size() + after.size();
    for (const std::string_view entry : entries) bytes += entry.size() + 1;
    std::string out(before);
    out.reserve(bytes);
    std::string_view separator;
    for (const std::string_view entry : entries) out.append(std::exchange(separator, ",")).append(entry);
    out += after;
    return out;
}

std::string end_of(const EncodedPage& page) {
    return page.next ? R"(],"next":")" + std::to_string(*page.next) + R"("})" : R"(],"next":null})";
}

}  // namespace

std::string encode_quickly(const EncodedPage& page) {
    return join(R"({"type":"lobby","rooms":[)", page.rooms, end_of(page));
}

std::string encode_quickly(const EncodedLiveGames& live) {
    return join(R"({"type":"live","games":[)", live.games, "]}");
}

std::string encode_room_page(const EncodedPage& page) {
    return join(R"({"rooms":[)", page.rooms, end_of(page));
}

}  // namespace gomoku::proto
