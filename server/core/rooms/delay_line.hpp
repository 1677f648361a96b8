#pragma once

#include <deque>

#include "proto/message.hpp"

namespace gomoku::server {

/// Gives `after` the next seq, and says how to get there.
proto::Update step_between(const proto::RoomState& before, proto::RoomState& after, proto::Event event,
                           std::optional<Seat> by);

/// A room as its spectators see it, if they must wait. Only a game under way is held back, and not who is at it.
/// It has a seq of its own.
class DelayLine {
public:
    using Release = std::variant<proto::Update, proto::ChatLine>;

    /// Beyond this many, each new state takes the place of the last, and a new line that of the first.
    static constexpr std::size_t most_waiting = 1000;

    /// `live` describes the match. The recent past is worked out from the times of its turns, so none of this is
    /// stored.
    DelayLine(const Match& match, const proto::RoomState& live, Instant now);

    /// It stays where it is.
    const proto::RoomState& shown() const { return shown_; }

    /// The same, with the times run on.
    proto::RoomState read(Instant now) const;

    /// Takes the room's next state, and gives what goes out at once.
    std::vector<Release> follow(const proto::RoomState& live, proto::Event event, std::optional<Seat> by, Instant now);

    /// False if the line need not wait.
    bool hold(const proto::ChatLine& line, Instant now);
    std::size_t count_held(const proto::Open<proto::Channel>& channel) const;
    void rename(const std::string& sender_id, const std::string& name);

    std::optional<Instant> next_due() const;
    std::vector<Release> take_due(Instant now);

private:
    struct Moment {
        Instant due;
        proto::RoomState state;
        proto::Event event = proto::Event::clock;
        std::optional<Seat> by;
    };

    struct Line {
        Instant due;
        proto::ChatLine line;
    };

    void replay(const Match& match, Instant now);
    void queue(Moment moment);
    proto::Update show(proto::RoomState state, proto::Event event, std::optional<Seat> by);
    Duration delay() const { return shown_.settings.spectator_delay; }

    proto::RoomState shown_;
    Instant times_as_of_;
    std::deque<Moment> moments_;
    std::deque<Line> lines_;
};

}  // namespace gomoku::server
