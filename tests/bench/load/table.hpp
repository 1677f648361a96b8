#pragma once

#include <deque>

#include <boost/asio/steady_timer.hpp>

#include "tests/bench/latencies.hpp"
#include "tests/bench/load/client.hpp"

namespace gomoku::bench {

inline Instant now() {
    return std::chrono::steady_clock::now();
}

/// What the tables on one thread share.
struct Venue {
    std::uint16_t port = 0;
    boost::asio::io_context io{1};
    std::size_t entering = 0;  ///< Clients that have yet to be sent their room.
    std::size_t updates = 0;
    std::size_t finished_games = 0;
    Latencies to_opponent;  ///< From when a move was due, however late it could be sent.
    Latencies to_last_spectator;
};

/// A room in which two players make their moves on a schedule, game after game. Everyone in it checks that updates
/// come without a gap and bring the moves that were sent.
class Table {
public:
    using Tokens = PerSeat<std::optional<std::string>>;

    /// The first game is resigned after this many moves, and all later ones after 60.
    Table(Venue& venue, int first_game_moves, Tokens tokens = {}, proto::Settings settings = {});

    const Tokens& tokens() const { return tokens_; }
    const std::string& code() const { return code_; }

    /// Precondition: the players are seated.
    void add_spectator();

    void play(Instant first_due, Duration interval);
    void stop_playing() { is_playing_ = false; }

    /// True if no move or rematch is under way.
    bool is_at_rest() const;

    void disconnect();
    void reconnect();

    /// Ends the game and frees both seats. Precondition: it is at rest, and has a spectator to see it close.
    void leave();
    bool has_closed() const { return has_closed_; }

private:
    struct Guest {
        std::unique_ptr<Client> client;
        proto::RoomState view;
    };

    void enter(Guest& guest, std::optional<Seat> seat);
    void hear(Guest& guest, std::optional<Seat> seat, const proto::Message& message);
    void take_update(Guest& guest, std::optional<Seat> seat, const proto::Update& update);
    void note_turn(Seat seat);
    void move_if_due();
    void tick_at(Instant due, Duration interval);

    Venue& venue_;
    int game_moves_;
    Tokens tokens_;
    proto::Settings settings_;
    std::string code_;
    PerSeat<Guest> players_;
    std::deque<Guest> spectators_;

    boost::asio::steady_timer timer_{venue_.io};
    std::deque<Instant> unsent_;  ///< When each move was due that has not been sent.
    std::vector<Instant> due_of_move_;
    std::vector<std::size_t> spectators_with_move_;
    TurnId last_turn_taken_{};
    std::optional<Seat> ready_;  ///< The player who has seen that it is their turn.
    bool is_playing_ = false;
    bool is_leaving_ = false;
    bool has_closed_ = false;
};

}  // namespace gomoku::bench
