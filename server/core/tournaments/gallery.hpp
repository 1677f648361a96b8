#pragma once

#include "server/core/lobby/viewers.hpp"
#include "server/core/tournaments/boards.hpp"

namespace gomoku::server {

/// Those who watch tournaments: their standings, and the walls of their boards.
class Gallery {
public:
    /// Changes are gathered for this long, or for a millisecond for each viewer if that is more.
    static constexpr Duration least_pause{500};

    Gallery(const Boards& boards, Journal& journal) : boards_(boards), journal_(journal) {}

    bool is_watched(const std::string& id) const { return by_event_.contains(id); }

    /// Instead of whatever the connection has watched. The wall begins at `first_board`, if that is given.
    void watch(Visitor visitor, const Tournament& event, std::optional<int> first_board, Instant now);
    void unwatch(ConnectionId connection);

    /// For a player who has become an official of this event, or is one no more.
    void rewatch(Visitor visitor, const Tournament& event, Instant now);

    void note_change(const std::string& id);

    /// Tells the viewers that the event is gone.
    void close(const std::string& id);

    std::optional<Instant> next_due() const { return due_.next(); }
    std::size_t count_deadlines() const { return due_.size(); }

    /// Gives an event for which announce() is due.
    std::optional<std::string> take_due(Instant now) { return due_.take_due(now); }
    void announce(const Tournament& event, Instant now);

private:
    struct WallKey {
        int first_board = 0;
        bool is_live = false;  ///< Without the spectators' delay.

        auto operator<=>(const WallKey&) const = default;
    };

    struct Wall {
        Viewers viewers;
        std::vector<std::int64_t> shown;  ///< The event's revision and each room's seq, since clocks always differ.
    };

    struct Stand {
        Viewers viewers;
        std::map<WallKey, Wall> walls;
        SharedText update;
        std::int64_t revision_of_update = -1;
        Instant quiet_until;
    };

    struct Ticket {
        std::string id;
        std::optional<WallKey> wall;
    };

    static const SharedText& update_of(const Tournament& event, Stand& stand);
    std::vector<std::int64_t> version_of_wall(const Tournament& event, WallKey key) const;
    SharedText describe_wall(const Tournament& event, WallKey key, Instant now) const;

    const Boards& boards_;
    Journal& journal_;
    std::unordered_map<std::string, Stand> by_event_;
    std::unordered_map<ConnectionId, Ticket> tickets_;
    Timetable<std::string> due_;
};

}  // namespace gomoku::server
