#pragma once

#include <functional>
#include <string>

#include "common/game.hpp"

namespace gomoku::analysis {

/// It is asked about every millisecond.
using MustStop = std::function<bool()>;

inline bool never() {
    return false;
}

/// An engine from outside. It only names moves, so chances and proofs are always the built-in one's.
class Adviser {
public:
    virtual ~Adviser() = default;

    /// A legal move, or nothing if the engine fails or is stopped. Precondition: the game has no result.
    virtual std::optional<Point> advise(const Game& game, Duration time, const MustStop& must_stop) = 0;

    virtual std::string name() const = 0;
};

/// About a second's worth.
inline constexpr int usual_nodes = 1'200'000;

/// What a piece of analysis may use. With no adviser, and unless it is stopped, the same work gives the same result.
struct Effort {
    int nodes = usual_nodes;  ///< For one position. A review spends a small part of this on each.
    MustStop must_stop = never;
    Adviser* adviser = nullptr;
};

}  // namespace gomoku::analysis
