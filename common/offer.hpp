#pragma once

#include <map>
#include <optional>
#include <utility>

#include "common/refusal.hpp"
#include "common/seat.hpp"
#include "common/time.hpp"

namespace gomoku {

enum class OfferKind : std::uint8_t { undo, draw, rematch, pause };
enum class OfferId : std::int64_t {};

struct Offer {
    OfferId id{};
    OfferKind kind = OfferKind::undo;
    Seat by = Seat::first;
    int plies = 0;  ///< How many moves an undo takes back.

    bool operator==(const Offer&) const = default;
};

/// The etiquette of offers: one at a time, no nagging, and no id used twice. What an offer does is up to Match.
class Offers {
public:
    /// How long a declined or withdrawn offer may not be repeated, unless a move is played first.
    static constexpr Duration repeat_delay = std::chrono::seconds(10);

    Offers() = default;
    Offers(std::optional<Offer> pending, std::int64_t opened) : pending_(pending), opened_(opened) {}

    const std::optional<Offer>& pending() const { return pending_; }
    std::int64_t opened() const { return opened_; }

    /// True if offering `kind` amounts to accepting the opponent's offer of the same.
    bool meets_pending(Seat seat, OfferKind kind) const;

    std::optional<Refusal> check_open(Seat seat, OfferKind kind, Instant now) const;

    /// When the next of the delays that hold now will end.
    std::optional<Instant> next_delay_end(Instant now) const;

    /// Precondition: check_open finds nothing.
    void open(Seat seat, OfferKind kind, int plies);

    /// Ends the pending offer as declined or withdrawn.
    void drop(Instant now);

    /// Ends the pending offer, if any, with no delay on repeating it.
    void clear() { pending_.reset(); }

    /// Lets the pending offer lapse where this move overtakes it, and lifts the delays.
    void note_move(Seat mover);

    /// Forgets all but the ids used, for when a player leaves.
    void reset();

    bool operator==(const Offers&) const = default;

private:
    std::optional<Offer> pending_;
    std::int64_t opened_ = 0;
    std::map<std::pair<Seat, OfferKind>, Instant> delayed_until_;
};

}  // namespace gomoku
