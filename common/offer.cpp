#include "common/offer.hpp"

#include <cassert>

namespace gomoku {

bool Offers::meets_pending(Seat seat, OfferKind kind) const {
    // Two undo requests differ in the stones that they would take, so they never meet.
    return pending_ && pending_->by != seat && pending_->kind == kind && kind != OfferKind::undo;
}

std::optional<Refusal> Offers::check_open(Seat seat, OfferKind kind, Instant now) const {
    if (pending_) return Refusal::offer_pending;
    const auto delay = delayed_until_.find({seat, kind});
    if (delay != delayed_until_.end() && now < delay->second) return Refusal::too_soon;
    return std::nullopt;
}

std::optional<Instant> Offers::next_delay_end(Instant now) const {
    std::optional<Instant> next;
    for (const auto& [offer, end] : delayed_until_) {
        if (end > now) next = earliest({next, end});
    }
    return next;
}

void Offers::open(Seat seat, OfferKind kind, int plies) {
    assert(!pending_);
    pending_ = Offer{.id = OfferId{++opened_}, .kind = kind, .by = seat, .plies = plies};
}

void Offers::drop(Instant now) {
    assert(pending_);
    delayed_until_[{pending_->by, pending_->kind}] = now + repeat_delay;
    pending_.reset();
}

void Offers::note_move(Seat mover) {
    if (pending_ && (pending_->kind == OfferKind::undo || pending_->by != mover)) pending_.reset();
    delayed_until_.clear();
}

void Offers::reset() {
    pending_.reset();
    delayed_until_.clear();
}

}  // namespace gomoku
