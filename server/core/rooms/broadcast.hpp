#pragma once

#include "server/core/base/rate_limiter.hpp"
#include "server/core/base/visitor.hpp"
#include "server/core/people/players.hpp"
#include "server/core/rooms/audience.hpp"
#include "server/core/rooms/chat_log.hpp"
#include "server/core/rooms/delay_line.hpp"
#include "server/core/rooms/table.hpp"

namespace gomoku::server {

/// Who follows a table, what they were shown of it, and their chat. It only reads the table.
class Broadcast {
public:
    Broadcast(const Table& table, const Limits& limits, Journal& journal, const Players& players, Instant now);

    const Audience& audience() const { return audience_; }
    void add(Visitor visitor) { audience_.add(visitor.player->id, visitor.connection); }
    void remove(Visitor visitor) { audience_.remove(visitor.player->id, visitor.connection); }

    /// Who sees the game without any delay, beside its players.
    void set_officials(std::vector<PlayerId> officials, Instant now);

    // What the players, and what the spectators, were last told. Once the room is open, both stay where they are.
    const proto::RoomState& shown() const { return shown_; }
    const proto::RoomState& shown_to_spectators() const { return delayed_ ? delayed_->shown() : shown_; }

    /// One of those, with the times run on.
    proto::RoomState read(bool live, Instant now) const;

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

    /// Time alone can allow a seat more, such as to claim the game, and ends the spectators' wait.
    std::optional<Instant> next_due() const;
    void run_due(Instant now);

    // Chat: in broadcast_chat.cpp.

    /// Sends the line to the followers who may read it.
    Verdict say(const Player& speaker, const std::string& text, Instant now);
    void say_as_arbiter(const Player& speaker, const std::string& text, Instant now);

    /// The recent lines, but for those that this player has yet to wait for.
    std::vector<proto::ChatLine> chat_lines_for(PlayerId player) const;

    /// Sends those of them that the visitor may read, if there are any.
    void recount_chat(Visitor visitor) const;

    /// If that player has lines here, the followers get the chat anew.
    void rename_in_chat(const std::string& sender_id, const std::string& name);

private:
    int count_spectators() const;
    bool waits(PlayerId player) const;
    proto::RoomState current_state(Instant now) const;
    SharedText snapshot_for(PlayerId player, Instant now) const;
    void send_live(const SharedText& message, std::optional<PlayerId> except) const;
    void send_delayed(const std::vector<DelayLine::Release>& releases, std::optional<PlayerId> except = {}) const;

    bool may_read(const Player& reader, const proto::ChatLine& line) const;
    void post(const proto::ChatLine& line, Instant now);
    void send_line(const proto::ChatLine& line, const std::function<bool(PlayerId)>& is_for) const;

    const Table& table_;
    const Limits& limits_;
    Journal& journal_;
    const Players& players_;
    Audience audience_;
    proto::RoomState shown_;
    std::unique_ptr<DelayLine> delayed_;  ///< Null unless spectators wait.
    std::vector<PlayerId> officials_;
    Instant permissions_as_of_;
    bool has_new_listing_ = true;
    ChatLog chat_;
    RateLimiter spectators_chat_;  ///< Each line goes to the whole crowd, so the crowd shares one limit.
};

}  // namespace gomoku::server
