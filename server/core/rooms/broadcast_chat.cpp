// Who reads which line of a room's chat, and when.

#include <ranges>

#include "server/core/rooms/broadcast.hpp"

namespace gomoku::server {

using proto::Channel;

Verdict Broadcast::say(const Player& speaker, const std::string& text, Instant now) {
    const auto seat = table_.seat_of(speaker.id);
    if (!seat && limits_.rate_limited && !spectators_chat_.admit(now)) {
        return proto::Error{proto::ErrorCode::rate_limited, "this room's spectators are writing too fast"};
    }
    const std::string& name = seat ? table_.facts().holders[*seat].value().name : speaker.name;
    post({to_string(speaker.id), name, seat ? Channel::players : Channel::spectators, text, speaker.is_member()}, now);
    return std::nullopt;
}

void Broadcast::say_as_arbiter(const Player& speaker, const std::string& text, Instant now) {
    post({to_string(speaker.id), speaker.name, Channel::arbiter, text, speaker.is_member()}, now);
}

std::vector<proto::ChatLine> Broadcast::chat_lines_for(PlayerId player) const {
    if (!waits(player)) return chat_.lines();
    std::map<std::string_view, std::size_t> newer_lines;
    std::vector<proto::ChatLine> lines;
    for (const proto::ChatLine& line : std::views::reverse(chat_.lines())) {
        if (newer_lines[line.channel.word()]++ >= delayed_->count_held(line.channel)) lines.push_back(line);
    }
    std::ranges::reverse(lines);
    return lines;
}

void Broadcast::recount_chat(Visitor visitor) const {
    proto::ChatHistory history{chat_lines_for(visitor.player->id)};
    std::erase_if(history.lines, [&](const proto::ChatLine& line) { return !may_read(*visitor.player, line); });
    if (!history.lines.empty()) journal_.send(visitor.connection, serialise(std::move(history)));
}

void Broadcast::rename_in_chat(const std::string& sender_id, const std::string& name) {
    if (delayed_) delayed_->rename(sender_id, name);
    if (!chat_.rename(sender_id, name)) return;
    // Nearly all of a crowd read the same lines, and share one message.
    const auto is_ordinary = [&](PlayerId id) {
        const Player& reader = *players_.find(id);
        const bool blocks = reader.account() != nullptr && !reader.account()->blocked.empty();
        return !table_.seat_of(id) && (!delayed_ || waits(id)) && class_allows_chat(reader) && !blocks;
    };
    const std::vector<PlayerId> readers = audience_.players();
    if (const auto one = std::ranges::find_if(readers, is_ordinary); one != readers.end())
        journal_.send_to_crowd(audience_.those_who(is_ordinary), serialise(proto::ChatHistory{chat_lines_for(*one)}));
    for (const PlayerId id : readers) {
        if (is_ordinary(id)) continue;
        for (const ConnectionId connection : audience_.connections_of(id))
            recount_chat({connection, players_.find(id)});
    }
}

/// Spectators cannot coach, and nobody can shut out the arbiter.
bool Broadcast::may_read(const Player& reader, const proto::ChatLine& line) const {
    if (line.channel == Channel::arbiter) return true;
    if (!class_allows_chat(reader) || has_blocked(reader, parse_player_id(line.sender_id).value())) return false;
    const bool is_playing = table_.match().status() == Status::playing && table_.seat_of(reader.id);
    return line.channel == Channel::players || !is_playing;
}

void Broadcast::post(const proto::ChatLine& line, Instant now) {
    const bool is_held = delayed_ && delayed_->hold(line, now);
    send_line(line, [&](PlayerId reader) { return !is_held || !waits(reader); });
    chat_.add(line);
}

/// The players and the speaker have it before the crowd.
void Broadcast::send_line(const proto::ChatLine& line, const std::function<bool(PlayerId)>& is_for) const {
    const SharedText message = serialise(line);
    const PlayerId speaker = parse_player_id(line.sender_id).value();
    const auto reads = [&](PlayerId reader) { return is_for(reader) && may_read(*players_.find(reader), line); };
    const auto is_near = [&](PlayerId reader) { return reader == speaker || table_.seat_of(reader); };
    for (const ConnectionId near : audience_.those_who([&](PlayerId each) { return is_near(each) && reads(each); }))
        journal_.send(near, message);
    journal_.send_to_crowd(audience_.those_who([&](PlayerId each) { return !is_near(each) && reads(each); }), message);
}

}  // namespace gomoku::server
