#pragma once

#include "common/match.hpp"
#include "server/core/audience.hpp"

namespace gomoku::server {

/// Nothing, or why a request was refused.
using Verdict = std::optional<proto::Error>;

/// A player on one of their connections.
struct Visitor {
    ConnectionId connection;
    const Player* player;
};

/// A match, who sits at it and who follows it. Each change reaches the followers as one update.
class Room {
public:
    /// How long a player who was unseated may only watch.
    static constexpr Duration unseat_bar = std::chrono::minutes(10);

    /// An empty room, in which `opener` will hold black.
    Room(std::string code, const proto::Settings& settings, std::optional<std::string> password_hash, Seat opener,
         Effects& effects);

    const std::string& code() const { return shown_.code; }
    bool is_public() const { return shown_.settings.is_public; }
    bool is_empty() const { return !holders_.first && !holders_.second; }
    const std::optional<std::string>& password_hash() const { return password_hash_; }
    const Audience& audience() const { return audience_; }
    proto::Listing listing() const;

    std::optional<PlayerId> holder_of(Seat seat) const;
    std::optional<Seat> seat_of(PlayerId player) const;

    /// The free seat, unless this player is barred from it.
    std::optional<Seat> seat_open_to(PlayerId player, Instant now) const;

    /// Lets a connection follow, in its player's own seat or as a spectator, and sends it the state.
    void follow(Visitor visitor);

    /// Seats a player, whose connection then follows. Filling the second seat starts a game.
    /// Precondition: the seat is open to the player.
    void sit(Visitor visitor, Seat seat);

    void unfollow(Visitor visitor);

    /// Unfollows, and gives up the player's seat unless a game is being played.
    void leave(Visitor visitor);

    /// Frees the seat opposite `by`.
    Verdict unseat(Seat by, Instant now);

    Verdict play(Seat seat, const proto::request::Play& request, Instant now);

    /// The count of spectators is announced only on request, so that a crowd's arrival costs linear work.
    bool has_unannounced_spectators() const { return count_spectators() != shown_.spectators; }
    void announce_spectators();

private:
    int count_spectators() const;
    bool is_stale(const proto::request::Play& request) const;
    void vacate(Seat seat, proto::Event event, Seat by);
    proto::RoomState current_state() const;
    SharedText snapshot_for(PlayerId player) const;

    /// Tells the followers what changed. The connections of `refreshed` get the whole state instead.
    void publish(proto::Event event, std::optional<Seat> by, std::optional<PlayerId> refreshed = std::nullopt);

    Effects& effects_;
    std::optional<std::string> password_hash_;
    Match match_;
    std::optional<std::string> game_id_;
    PerSeat<std::optional<Player>> holders_;  ///< Copies, since a seat keeps the name it was taken under.
    Seat host_ = Seat::first;
    std::map<PlayerId, Instant> barred_until_;
    Audience audience_;
    proto::RoomState shown_;  ///< What the followers were last told.
};

}  // namespace gomoku::server
