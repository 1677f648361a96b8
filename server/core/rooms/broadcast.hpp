#pragma once

#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/visitor.hpp"
#include "server/core/people/players.hpp"
#include "server/core/rooms/audience.hpp"
#include "server/core/rooms/chat_log.hpp"
#include "server/core/rooms/table.hpp"

namespace gomoku::server {

/// Who follows a table, what they were shown of it, and their chat. It only reads the table.
class Broadcast {
public:
    Broadcast(const Table& table, const Limits& limits, Journal& journal, Instant now);

    const Audience& audience() const { return audience_; }
    void add(Visitor visitor) { audience_.add(visitor.player->id, visitor.connection); }
    void remove(Visitor visitor) { audience_.remove(visitor.player->id, visitor.connection); }

    /// What the followers were last told. It stays where it is.
    const proto::RoomState& shown() const { return shown_; }

    /// Takes the table as it is now for the first state. Precondition: nobody was sent anything yet.
    void start_over(Instant now);

    /// Sends the whole state.
    void show(Visitor visitor, Instant now) const;

    /// Tells the followers what changed. The connections of `refreshed` get the whole state instead.
    void publish(proto::Event event, std::optional<Seat> by, Instant now,
                 std::optional<PlayerId> refreshed = std::nullopt);

    /// Publishes only if a seat or the invitation looks different.
    void announce_players(Instant now);

    /// True at first, and once after each change of what a list of rooms shows.
    bool take_listing_change() { return std::exchange(has_new_listing_, false); }

    /// The count of spectators is announced only on request, so that a crowd's arrival costs linear work.
    bool has_unannounced_spectators() const { return count_spectators() != shown_.spectators; }
    void announce_spectators(Instant now);

    /// Time alone can allow a seat more, such as to claim the game.
    std::optional<Instant> next_permission() const { return table_.next_permission(permissions_as_of_); }
    void announce_permissions(Instant now);

    /// Sends the line to the followers who may read it.
    Verdict say(const Player& speaker, const std::string& text, const Players& players, Instant now);

    /// Sends the recent lines that the visitor may read, if there are any.
    void recount_chat(Visitor visitor) const;
    const std::vector<proto::ChatLine>& chat_lines() const { return chat_.lines(); }

    /// If that player has lines here, the followers get the chat anew.
    void rename_in_chat(const std::string& sender_id, const std::string& name, const Players& players);

private:
    int count_spectators() const;
    bool may_read(const Player& reader, PlayerId sender, const proto::ChatLine& line) const;
    proto::RoomState current_state(Instant now) const;
    SharedText snapshot_for(PlayerId player, Instant now) const;
    void send_to_spectators(const SharedText& message, std::optional<PlayerId> except) const;

    const Table& table_;
    const Limits& limits_;
    Journal& journal_;
    Audience audience_;
    proto::RoomState shown_;
    Instant permissions_as_of_;
    bool has_new_listing_ = true;
    ChatLog chat_;
    RateLimiter spectators_chat_;  ///< Each line goes to the whole crowd, so the crowd shares one limit.
};

}  // namespace gomoku::server
