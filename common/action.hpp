#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "common/offer.hpp"
#include "common/point.hpp"

namespace gomoku {

/// What an opening lets a player choose: the colour to hold, or to go on in another way.
enum class Option : std::uint8_t { black, white, place_two, propose };

namespace action {

// Ways to take a turn.

struct Move {
    Point at;

    bool operator==(const Move&) const = default;
};

struct Pass {
    bool operator==(const Pass&) const = default;
};

struct Choose {
    std::optional<Option> option;  ///< Nothing for a word that names no option, which no turn allows.

    bool operator==(const Choose&) const = default;
};

struct Declare {
    std::int64_t count = 0;

    bool operator==(const Declare&) const = default;
};

struct Propose {
    std::vector<Point> points;

    bool operator==(const Propose&) const = default;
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

/// Ends a pause.
struct Resume {};

}  // namespace action

/// An action that takes a turn.
using Deed = std::variant<action::Move, action::Pass, action::Choose, action::Declare, action::Propose>;

/// Anything that a seated player can ask of a Match.
using Action =
    std::variant<action::Move, action::Pass, action::Choose, action::Declare, action::Propose, action::MakeOffer,
                 action::Answer, action::Withdraw, action::Resign, action::Resume, action::Claim>;

inline Action to_action(const Deed& deed) {
    return std::visit([](const auto& kind) -> Action { return kind; }, deed);
}

}  // namespace gomoku
