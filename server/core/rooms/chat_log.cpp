#include "server/core/rooms/chat_log.hpp"

#include <algorithm>

namespace gomoku::server {

void ChatLog::add(proto::ChatLine line) {
    const auto channel = line.channel;
    lines_.push_back(std::move(line));
    while (is_over_limit(channel)) lines_.erase(std::ranges::find(lines_, channel, &proto::ChatLine::channel));
}

bool ChatLog::rename(const std::string& sender_id, const std::string& name) {
    bool has_line = false;
    for (proto::ChatLine& line : lines_) {
        if (line.sender_id != sender_id) continue;
        line.sender_name = name;
        has_line = true;
    }
    return has_line;
}

bool ChatLog::is_over_limit(const proto::Open<proto::Channel>& channel) const {
    std::size_t count = 0;
    std::size_t bytes = 0;
    for (const proto::ChatLine& line : lines_) {
        if (line.channel != channel) continue;
        ++count;
        bytes += line.text.size();
    }
    return count > max_lines || bytes > max_text_bytes;
}

}  // namespace gomoku::server
