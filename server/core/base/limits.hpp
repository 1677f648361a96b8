#pragma once

#include <cstddef>

#include "common/time.hpp"
#include "proto/wire.hpp"

namespace gomoku::server {

/// What keeps the server's memory and work bounded. app/settings.cpp names and explains each.
struct Limits {
    std::size_t message_bytes = proto::max_request_bytes;
    std::size_t message_depth = proto::max_request_depth;
    std::size_t http_bytes = std::size_t{16} * 1024;  // Browsers bring the cookies of the whole domain.
    std::size_t queued_bytes = std::size_t{1024} * 1024;
    Duration http_time = std::chrono::seconds(10);
    Duration hello_time = std::chrono::seconds(15);
    Duration idle_time = std::chrono::seconds(30);  // A ping goes at half of this, well within a proxy's usual 60 s.

    std::size_t connections = 50'000;
    std::size_t rooms = 100'000;
    std::size_t tournaments = 10'000;
    std::size_t players = 1'000'000;
    std::size_t password_jobs = 1024;
    std::size_t waiting_requests = 320;  // More than `request_burst`.
    std::size_t archive_queries = 4096;
    std::size_t search_threads = 1;
    bool computer_pauses = true;  ///< Before its moves.
    std::size_t analysis_threads = 1;
    std::size_t analysis_nodes = 1'200'000;
    std::size_t analysis_jobs = 128;
    std::size_t waiting_reviews = 128;
    std::size_t mined_puzzles = 50'000;

    Duration finished_room_life = std::chrono::days(1);
    Duration waiting_room_life = std::chrono::days(7);
    Duration unplayed_player_life = std::chrono::days(7);
    std::optional<Duration> game_life;  ///< Nothing for ever.

    /// Whether the following limits apply. Those of an address leave room for a school of 400.
    bool rate_limited = true;
    std::size_t seats_per_player = 50;
    std::size_t requests_per_second = 50;
    std::size_t request_burst = 300;
    std::size_t connections_per_address = 1000;
    std::size_t thread_percent_per_address = 40;
    std::size_t new_players_per_hour = 1200;
    std::size_t new_rooms_per_hour = 2000;
    std::size_t new_rooms_per_day = 10'000;  // Too few for one address to use up `rooms` before its first expire.
    std::size_t new_games_per_hour = 6000;
    std::size_t failed_joins_per_hour = 1000;
    std::size_t qr_codes_per_hour = 6000;
    std::size_t archive_queries_per_hour = 100'000;
    std::size_t new_accounts_per_hour = 600;
    std::size_t account_changes_per_hour = 1000;
    std::size_t reports_per_hour = 20;
    std::size_t challenges_per_hour = 120;
    std::size_t new_tournaments_per_day = 50;
    std::size_t pairings_per_hour = 600;
    std::size_t rulings_per_hour = 20'000;
    std::size_t analyses_per_hour = 3000;
    std::size_t analyses_per_address_per_hour = 60'000;
    std::size_t reviews_per_hour = 2000;
    std::size_t uploads_per_hour = 100'000;
    std::size_t study_changes_per_hour = 5000;
    std::size_t chat_lines_per_minute = 20;
    std::size_t spectator_lines_per_minute = 120;
};

}  // namespace gomoku::server
