#pragma once

#include <vector>

#include "proto/message.hpp"

namespace gomoku::server {

/// A room's recent chat, for those who join. It is kept in memory only.
class ChatLog {
public:
    // For each channel, so that a crowd cannot push the players' lines out.
    static constexpr std::size_t max_lines = 30;
    static constexpr std::size_t max_text_bytes = 4096;

    const std::vector<proto::ChatLine>& lines() const { return lines_; }

    /// Forgets the oldest lines of that channel, as far as the limits ask.
    void add(proto::ChatLine line);

    /// False if that sender has no line here.
    bool rename(const std::string& sender_id, const std::string& name);

private:
    bool is_over_limit(const proto::Open<proto::Channel>& channel) const;

    std::vector<proto::ChatLine> lines_;
};

}  // namespace gomoku::server
