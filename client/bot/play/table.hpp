#pragma once

#include <tuple>

#include "client/bot/options.hpp"
#include "client/bot/play/manners.hpp"
#include "client/bot/play/player.hpp"
#include "client/bot/play/scorecard.hpp"

namespace gomoku::bot {

/// The bot's stay in its seat: takes the room's states, and says what to do next and when it is time to go.
class Table {
public:
    Table(const Options& options, Player& player, Scorecard& scorecard)
        : options_(options), player_(player), scorecard_(scorecard) {}

    /// Throws std::runtime_error if the state breaks the rules as this version knows them.
    void follow(const proto::RoomState& room, Seat seat);

    /// Whether it will play on in a seat that it finds itself in: only in a game under way, in the room that it was
    /// told to join or one such as it would host, seek or be challenged to. If so, this state is to be followed next.
    bool take_up(const proto::RoomState& room, Seat seat);

    /// Why it would not take a challenge to this game, if it would not.
    std::optional<std::string> objection_to(const proto::Settings& settings) const;

    /// True in a room that a challenge or a quick match has brought it to, but for a match.
    bool is_engaged() const { return is_away_ && !options_.games; }

    /// Ends an engagement, and is ready for any other room.
    void stand_up();

    /// Precondition: this state was the last to be followed.
    std::optional<Intent> intent(const proto::RoomState& room, Seat seat) const;

    /// The match is played out, or its opponent has left.
    bool is_over() const { return is_match_complete() || has_lost_opponent_; }
    bool is_match_complete() const { return options_.games && scorecard_.games() >= *options_.games; }

    /// True for a host, but during a match.
    bool takes_anyone() const {
        return !options_.server.url.room && !is_away_ && (!options_.games || scorecard_.games() == 0);
    }

    /// The opponent may have been away only because the server was.
    void wait_afresh() { scene_.reset(); }

private:
    /// What a wait is measured from: the game, the turn, the pause, and who is opposite and whether online.
    using Scene = std::tuple<std::optional<std::string>, std::optional<TurnId>, bool, std::optional<proto::Occupant>>;

    void note_opponent(const std::optional<proto::Occupant>& opponent);
    Purpose purpose() const;

    const Options& options_;
    Player& player_;
    Scorecard& scorecard_;

    std::string room_;
    bool is_away_ = false;  ///< The room is neither its own nor the one that it was told to join.
    std::optional<GameMirror> mirror_;
    std::optional<std::string> opponent_;
    bool has_lost_opponent_ = false;
    bool has_offered_rematch_ = false;
    Instant heard_;
    std::optional<Scene> scene_;
    Instant scene_began_;
};

}  // namespace gomoku::bot
