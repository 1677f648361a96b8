#pragma once

#include <variant>

#include "proto/tournament.hpp"
#include "server/core/base/player.hpp"

// What is stored of a tournament, and the changes to it.

namespace gomoku::server {

enum class Post : std::uint8_t { arbiter, deputy, applicant };

struct Tournament {
    proto::TournamentHeading heading;
    std::vector<proto::Entrant> entrants;
    std::vector<proto::Pairing> rounds;
    std::map<PlayerId, Post> posts;
    std::map<PlayerId, Player> players;  ///< Whoever has a post or has entered.
};

namespace tournament_change {

/// It ends every group of changes.
struct Heading {
    proto::TournamentHeading heading;
    bool is_live = false;  ///< A game or a timer depends on the event, so it is loaded at the start.
};

struct Entrant {
    proto::Entrant entrant;
};

/// Without byes, the round and its games are removed.
struct Round {
    int number = 0;
    std::optional<std::vector<tournament::Bye>> byes;
};

struct Game {
    int round = 0;
    proto::PairedGame game;
};

struct Appointment {
    PlayerId player{};
    std::optional<Post> post;
};

/// Names are looked up when it is read, so that one that was removed is gone from here too.
struct Ruling {
    proto::Ruling ruling;
    std::optional<PlayerId> by;
    std::optional<PlayerId> subject;
};

/// By entrant; empty while it is not finished.
struct Ranks {
    std::vector<int> ranks;
};

struct Removal {};

using Any = std::variant<Heading, Entrant, Round, Game, Appointment, Ruling, Ranks, Removal>;

}  // namespace tournament_change

struct TournamentChange {
    std::string id;
    tournament_change::Any change;
};

}  // namespace gomoku::server

namespace gomoku {

template <>
inline constexpr auto names<server::Post> = std::to_array<Name<server::Post>>(
    {{server::Post::arbiter, "arbiter"}, {server::Post::deputy, "deputy"}, {server::Post::applicant, "applicant"}});

}  // namespace gomoku
