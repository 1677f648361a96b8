#pragma once

#include <string>
#include <variant>
#include <vector>

#include "common/offer.hpp"
#include "common/point.hpp"

namespace gomoku {
namespace action {

// Ways to take a turn. Freestyle and standard ask only for Move, and refuse the others as the wrong action.

struct Move {
    Point at;
};

struct Pass {};

struct Choose {
    std::string option;
};

struct Declare {
    std::int64_t count = 0;
};

struct Propose {
    std::vector<Point> points;
};

// Open to either player, whoever's turn it is.

struct MakeOffer {
    OfferKind kind = OfferKind::undo;
};

struct Answer {
    OfferId offer{};
    bool accept = false;
};

struct Withdraw {};

struct Resign {};

/// Wins against an opponent who has been offline for too long.
struct Claim {};

/// No game can be paused, so this is always the wrong action.
struct Resume {};

}  // namespace action

/// Anything that a seated player can ask of a Match.
using Action =
    std::variant<action::Move, action::Pass, action::Choose, action::Declare, action::Propose, action::MakeOffer,
                 action::Answer, action::Withdraw, action::Resign, action::Resume, action::Claim>;

}  // namespace gomoku
