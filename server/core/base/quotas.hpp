#pragma once

#include "server/core/base/limits.hpp"

namespace gomoku::server {

/// Something that may be done only so often.
struct Quota {
    enum class Payer : std::uint8_t { address, player };

    std::size_t Limits::* allowance;
    Duration period;
    const char* refusal;
    Payer payer = Payer::address;
};

namespace quota {

inline constexpr Duration hour = std::chrono::hours(1);

inline constexpr Quota new_players{&Limits::new_players_per_hour, hour, "too many new players from your address"};
inline constexpr Quota new_rooms{&Limits::new_rooms_per_hour, hour, "too many new rooms from your address"};
inline constexpr Quota new_rooms_in_a_day{&Limits::new_rooms_per_day, 24 * hour,
                                          "too many new rooms from your address"};
inline constexpr Quota new_games{&Limits::new_games_per_hour, hour, "too many new games from your address"};
inline constexpr Quota wrong_guesses{&Limits::failed_joins_per_hour, hour,
                                     "too many wrong codes or passwords from your address"};
inline constexpr Quota wrong_access_codes{&Limits::failed_joins_per_hour, hour, "too many wrong access codes"};
inline constexpr Quota qr_codes{&Limits::qr_codes_per_hour, hour, "too many QR codes for your address"};
inline constexpr Quota archive_queries{&Limits::archive_queries_per_hour, hour,
                                       "too many queries of the archive from your address"};
inline constexpr Quota new_accounts{&Limits::new_accounts_per_hour, hour, "too many new accounts from your address"};
inline constexpr Quota account_changes{&Limits::account_changes_per_hour, hour, "you have changed too much for now",
                                       Quota::Payer::player};
inline constexpr Quota reports{&Limits::reports_per_hour, hour, "you have made too many reports for now",
                               Quota::Payer::player};
inline constexpr Quota challenges{&Limits::challenges_per_hour, hour, "you have made too many challenges for now",
                                  Quota::Payer::player};
inline constexpr Quota new_tournaments{&Limits::new_tournaments_per_day, 24 * hour,
                                       "you have made too many tournaments for now", Quota::Payer::player};
inline constexpr Quota pairings{&Limits::pairings_per_hour, hour, "you have asked for too many pairings for now",
                                Quota::Payer::player};
inline constexpr Quota rulings{&Limits::rulings_per_hour, hour, "you have changed too much in tournaments for now",
                               Quota::Payer::player};
inline constexpr Quota analyses{&Limits::analyses_per_hour, hour, "you have asked for too much analysis for now",
                                Quota::Payer::player};
inline constexpr Quota analyses_of_an_address{&Limits::analyses_per_address_per_hour, hour,
                                              "too much analysis for your address"};
inline constexpr Quota reviews{&Limits::reviews_per_hour, hour, "too much analysis for your address"};
inline constexpr Quota uploads{&Limits::uploads_per_hour, hour, "too many uploads from your address"};
inline constexpr Quota study_changes{&Limits::study_changes_per_hour, hour, "you have changed too much for now",
                                     Quota::Payer::player};
inline constexpr Quota chat_lines{&Limits::chat_lines_per_minute, std::chrono::minutes(1), "you are writing too fast",
                                  Quota::Payer::player};

}  // namespace quota

}  // namespace gomoku::server
