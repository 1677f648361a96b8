#pragma once

#include <random>

#include <boost/asio/ip/tcp.hpp>

#include "tests/bench/load/table.hpp"

namespace gomoku::bench {

/// What all who play in a tournament or watch it share. They are on one thread.
struct Event {
    Venue& venue;
    std::string id;
    Duration fetch_pause{};  ///< The least time between one page's fetches of the state.
    Duration move_time{};

    std::size_t seated = 0;  ///< In this round, like the next two.
    std::size_t finished = 0;
    std::optional<Instant> first_call;

    std::size_t updates = 0;
    std::size_t bytes_fetched = 0;
    Latencies fetches;
    std::minstd_rand random{1};
    std::vector<char> discarded = std::vector<char>(std::size_t{1} << 16U);
};

/// A connection that watches the standings and fetches the state as the page does. It reads no more of either than
/// it must, so that a crowd of them costs this machine little.
class Onlooker {
public:
    /// The listener gets all other messages.
    Onlooker(Event& event, Client::Listener listener);

    Client& client() { return client_; }
    void watch();

private:
    bool take_update(std::string_view text);
    void plan_fetch();
    void fetch();
    void read_head();
    void read_rest();

    Event& event_;
    Client client_;
    boost::asio::steady_timer timer_{event_.venue.io};
    boost::asio::ip::tcp::socket socket_{event_.venue.io};
    std::string head_;
    std::int64_t layout_ = -1;
    std::int64_t revision_fetched_ = -1;
    Instant fetched_at_;
    bool is_fetching_ = false;
};

}  // namespace gomoku::bench
