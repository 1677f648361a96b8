#include "common/match.hpp"

#include <cassert>
#include <utility>

#include "common/overloaded.hpp"

namespace gomoku {

Status Match::status() const {
    if (game_.result()) return Status::finished;
    return seats_filled_ ? Status::playing : Status::waiting;
}

std::optional<Turn> Match::turn() const {
    if (status() != Status::playing) return std::nullopt;
    return Turn{.id = TurnId{turns_begun_}, .seat = seat_of(game_.to_move(), black_), .stone = game_.to_move()};
}

PerSeat<double> Match::score() const {
    PerSeat<double> score = earlier_score_;
    const auto& result = game_.result();
    if (!result) return score;
    if (result->winner) {
        score[seat_of(*result->winner, black_)] += 1;
    } else {
        for (const Seat seat : both_seats) score[seat] += 0.5;
    }
    return score;
}

std::optional<Refusal> Match::check(Seat seat, const Action& action, Instant now) const {
    using Verdict = std::optional<Refusal>;
    const auto& pending = offers_.pending();
    const Overloaded judge{
        [&](const action::Move& move) -> Verdict {
            if (const auto refusal = check_turn(seat)) return refusal;
            return game_.check(move.at);
        },
        [&](const action::MakeOffer& offer) -> Verdict { return check_offer(seat, offer.kind, now); },
        [&](const action::Answer& answer) -> Verdict {
            if (pending && pending->id == answer.offer && pending->by != seat) return std::nullopt;
            return Refusal::no_such_offer;
        },
        [&](const action::Withdraw&) -> Verdict {
            if (pending && pending->by == seat) return std::nullopt;
            return Refusal::no_such_offer;
        },
        [&](const action::Resign&) -> Verdict { return require_playing(); },
        [&](const action::Resume&) -> Verdict { return require_playing().value_or(Refusal::wrong_action); },
        [&](const action::Claim&) -> Verdict { return require_playing().value_or(Refusal::wrong_action); },
        [&](const auto& /*another way to take a turn*/) -> Verdict {
            return check_turn(seat).value_or(Refusal::wrong_action);
        },
    };
    return std::visit(judge, action);
}

Outcome Match::apply(Seat seat, const Action& action, Instant now) {
    if (const auto refusal = check(seat, action, now)) return *refusal;
    const Overloaded perform{
        [&](const action::Move& stone) -> Outcome { return move(seat, stone.at); },
        [&](const action::MakeOffer& offer) -> Outcome { return make_offer(seat, offer.kind); },
        [&](const action::Answer& answer) -> Outcome {
            if (answer.accept) return accept_offer();
            offers_.drop(now);
            return Change::decline;
        },
        [&](const action::Withdraw&) -> Outcome {
            offers_.drop(now);
            return Change::withdraw;
        },
        [&](const action::Resign&) -> Outcome {
            end_game({.winner = other(color_of(seat, black_)), .reason = Reason::resign});
            return Change::resign;
        },
        [](const auto&) -> Outcome { return Refusal::wrong_action; },
    };
    return std::visit(perform, action);
}

void Match::start() {
    assert(status() != Status::playing);
    seats_filled_ = true;
    begin_game(stayer_.value_or(black_));
    earlier_score_ = {};
}

void Match::vacate(Seat seat) {
    assert(can_vacate());
    seats_filled_ = false;
    stayer_ = other(seat);
    if (!game_.result()) black_ = other(seat);
    offers_.reset();
}

Outcome Match::take_back() {
    if (!seats_filled_) return Refusal::not_playing;
    if (game_.moves().empty()) return Refusal::nothing_to_undo;
    offers_.clear();
    remove_stones(1);
    return Change::undo;
}

std::optional<Refusal> Match::require_playing() const {
    if (status() != Status::playing) return Refusal::not_playing;
    return std::nullopt;
}

std::optional<Refusal> Match::check_turn(Seat seat) const {
    if (const auto refusal = require_playing()) return refusal;
    if (color_of(seat, black_) != game_.to_move()) return Refusal::not_your_turn;
    return std::nullopt;
}

std::optional<Refusal> Match::check_offer(Seat seat, OfferKind kind, Instant now) const {
    const bool in_season = kind == OfferKind::rematch ? seats_filled_ : status() == Status::playing;
    if (!in_season) return Refusal::not_playing;
    if (kind == OfferKind::undo) {
        if (!rules_.undo || undos_ >= max_undos_per_game) return Refusal::undo_disabled;
        if (undo_plies(seat) == 0) return Refusal::nothing_to_undo;
    }
    if (offers_.meets_pending(seat, kind)) return std::nullopt;
    return offers_.check_open(seat, kind, now);
}

int Match::undo_plies(Seat seat) const {
    const int plies = color_of(seat, black_) == game_.to_move() ? 2 : 1;
    return std::ssize(game_.moves()) >= plies ? plies : 0;
}

Change Match::move(Seat seat, Point at) {
    game_.place(at);
    ++turns_begun_;
    offers_.note_move(seat);
    if (game_.result()) offers_.clear();
    return Change::move;
}

Change Match::make_offer(Seat seat, OfferKind kind) {
    if (offers_.meets_pending(seat, kind)) return accept_offer();
    offers_.open(seat, kind, kind == OfferKind::undo ? undo_plies(seat) : 0);
    return Change::offer;
}

Change Match::accept_offer() {
    const Offer offer = offers_.pending().value();
    offers_.clear();
    if (offer.kind == OfferKind::undo) {
        ++undos_;
        remove_stones(offer.plies);
        return Change::undo;
    }
    if (offer.kind == OfferKind::draw) {
        end_game({.reason = Reason::agreement});
        return Change::draw;
    }
    // A restart replays the same game; a rematch gives the other seat the opening.
    begin_game(game_.result() ? other(black_) : black_);
    return Change::start;
}

void Match::end_game(Result result) {
    game_.end(std::move(result));
    offers_.clear();
}

void Match::begin_game(Seat opener) {
    earlier_score_ = score();
    game_ = Game(rules_);
    black_ = opener;
    undos_ = 0;
    ++turns_begun_;
}

void Match::remove_stones(int count) {
    for (int removed = 0; removed < count; ++removed) game_.take_back();
    ++turns_begun_;
}

}  // namespace gomoku
