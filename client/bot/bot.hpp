#pragma once

#include "client/bot/net/session.hpp"
#include "client/bot/play/table.hpp"

namespace gomoku::bot {

/// Joins the parts: starts the engine, gets a seat and keeps it, sends what the Table wants, and leaves.
///
/// A seat is taken only once the engine has accepted the board, since taking it may start a game. To learn the board of
/// somebody else's room, the bot first looks in as a spectator.
class Bot {
public:
    /// Throws std::runtime_error if the log, or the folder for games or players, cannot be written.
    explicit Bot(Options options);

    /// Until the match or the visit is over, or a signal comes. Throws std::runtime_error if it fails.
    void run();

private:
    void prepare(const proto::Settings& settings);
    void take_welcome(const proto::Welcome& welcome);
    void take_room();
    void take_closure(const proto::Closed& closed);
    void take_challenges(const proto::Challenges& challenges);

    /// Sends the request that is due, or waits until one is.
    void advance();
    void send(const proto::Request& request);
    void take_refusal(const proto::Error& error);

    /// Leaves; as a failure, if that cuts a match short.
    void part(const std::string& cause);
    void leave(std::optional<std::string> failure = std::nullopt);
    void step_out();

    // In bot_seats.cpp.

    /// How it waits for opponents, unless it was told to join a room.
    proto::Request way_home() const;
    void end_engagement(const std::string& cause);
    void lose_seat(const std::string& cause);

    /// Looks at one of the old seats, and then takes up its game or gives it up.
    void settle_old_seat();
    bool is_old_seat(const std::string& code) const;

    /// Accepts or declines the first that waits.
    void answer_challenge();
    void make_way_for(const std::string& code, const std::string& challenger);
    void drop_challenge(const std::string& code);
    bool has_opponent() const;

    Options options_;
    EventLoop loop_;
    EngineLog log_;
    Engine engine_;
    Scorecard scorecard_;
    Session session_;
    std::optional<Player> player_;
    std::optional<Table> table_;  ///< From when the engine is ready.

    std::string page_;                    ///< What invites start with.
    std::optional<std::string> seat_in_;  ///< The room's code.
    std::vector<std::string> old_seats_;  ///< Other rooms where its player sits, as after a run that was killed.
    std::optional<proto::Request> entry_;
    std::vector<proto::Listing> challenges_;

    Timer next_step_;
    BackOff retries_{Duration(50), std::chrono::seconds(5)};
    Instant retry_at_;

    bool is_leaving_ = false;
    Timer last_call_;
    std::optional<std::string> failure_;
};

}  // namespace gomoku::bot
