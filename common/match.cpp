#include "common/match.hpp"

#include <cassert>
#include <utility>

#include "common/overloaded.hpp"

namespace gomoku {

std::optional<Cause> losing_foul(const Game& game) {
    if (!game.result() || game.result()->reason != Reason::forbidden) return std::nullopt;
    if (game.moves().empty() || !game.moves().back()) return std::nullopt;
    const Point last = *game.moves().back();
    Board before = game.board();
    before.remove(last);
    const auto foul = foul_at(before, last);
    if (!foul) return std::nullopt;
    switch (*foul) {
        case Foul::overline: return Cause::overline;
        case Foul::double_four: return Cause::double_four;
        case Foul::double_three: break;
    }
    return Cause::double_three;
}

Match::Match(const Rules& rules, Seat opener) : rules_(rules), game_(rules), opener_(opener), clock_(rules.clock) {}

Status Match::status() const {
    if (game_.result()) return Status::finished;
    return seats_filled_ ? Status::playing : Status::waiting;
}

std::optional<Turn> Match::turn() const {
    if (status() != Status::playing) return std::nullopt;
    return Turn{.id = TurnId{turns_begun_}, .seat = seat_to_act()};
}

PerSeat<double> Match::score() const {
    PerSeat<double> score = earlier_score_;
    const auto& result = game_.result();
    if (!result || result->reason == Reason::aborted) return score;
    if (result->winner) {
        score[seat_of(*result->winner, black())] += 1;
    } else {
        for (const Seat seat : both_seats) score[seat] += 0.5;
    }
    return score;
}

std::optional<Cause> Match::cause() const {
    const auto& result = game_.result();
    if (!result || !result->winner) return std::nullopt;
    if (result->reason == Reason::forbidden) return losing_foul(game_);
    const Seat loser = seat_of(other(*result->winner), black());
    const bool had_time_left = clock_ && clock_->record().face.left[loser] > Duration::zero();
    return result->reason == Reason::time && had_time_left ? std::optional(Cause::turn_cap) : std::nullopt;
}

std::optional<Refusal> Match::check(Seat seat, const Action& action, Instant now) const {
    using Verdict = std::optional<Refusal>;
    const auto& pending = offers_.pending();
    const Overloaded judge{
        [&](const Deed& deed) { return check_deed(seat, deed); },
        [&](const action::MakeOffer& offer) { return check_offer(seat, offer.kind, now); },
        [&](const action::Answer& answer) -> Verdict {
            if (pending && pending->id == answer.offer && pending->by != seat) return std::nullopt;
            return Refusal::no_such_offer;
        },
        [&](const action::Withdraw&) -> Verdict {
            if (pending && pending->by == seat) return std::nullopt;
            return Refusal::no_such_offer;
        },
        [&](const action::Resign&) { return require_playing(); },
        [&](const action::Resume&) { return check_resume(seat, now); },
        [&](const action::Claim&) { return check_claim(seat, now); },
    };
    return std::visit(judge, action);
}

Outcome Match::apply(Seat seat, const Action& action, Instant now) {
    if (const auto refusal = check(seat, action, now)) return *refusal;
    const Overloaded perform{
        [&](const Deed& deed) { return take_turn(seat, deed, now); },
        [&](const action::MakeOffer& offer) { return make_offer(seat, offer.kind, now); },
        [&](const action::Answer& answer) {
            if (answer.accept) return accept_offer(now);
            offers_.drop(now);
            return Change::decline;
        },
        [&](const action::Withdraw&) {
            offers_.drop(now);
            return Change::withdraw;
        },
        [&](const action::Resign&) {
            end_game({.winner = other(color_of(seat, black())), .reason = Reason::resign}, now);
            return Change::resign;
        },
        [&](const action::Resume&) {
            set_paused(false, now);
            return Change::resume;
        },
        [&](const action::Claim&) {
            forfeit(Reason::abandoned, now);
            return Change::claim;
        },
    };
    return std::visit(perform, action);
}

void Match::start(Instant now) {
    assert(status() != Status::playing);
    seats_filled_ = true;
    begin_game(stayer_.value_or(opener_), now);
    earlier_score_ = {};
}

void Match::vacate(Seat seat) {
    assert(can_vacate());
    seats_filled_ = false;
    stayer_ = other(seat);
    if (!game_.result()) clear_table(other(seat));
    offers_.reset();
}

bool Match::can_abort() const {
    if (status() != Status::playing || counts_from_start_) return false;
    return game_.moves().size() < 2 || game_.opening().awaits_second_player();
}

Outcome Match::abort(Instant now) {
    if (const auto refusal = require_playing()) return *refusal;
    if (!can_abort()) return Refusal::wrong_action;
    end_game({.reason = Reason::aborted}, now);
    return Change::abort;
}

Outcome Match::take_back(Instant now) {
    if (!seats_filled_) return Refusal::not_playing;
    if (is_paused()) return Refusal::paused;
    if (game_.moves().empty()) return Refusal::nothing_to_undo;
    offers_.clear();
    take_back(1, std::nullopt, now);
    return Change::undo;
}

void Match::adjudicate(std::optional<Seat> winner, Reason reason, Instant now) {
    assert(status() == Status::playing);
    end_game({winner ? std::optional(color_of(*winner, black())) : std::nullopt, reason}, now);
}

std::optional<Refusal> Match::require_playing() const {
    if (status() != Status::playing) return Refusal::not_playing;
    return std::nullopt;
}

std::optional<Refusal> Match::require_unpaused() const {
    return is_paused() ? Refusal::paused : require_playing();
}

std::optional<Refusal> Match::check_deed(Seat seat, const Deed& deed) const {
    if (const auto refusal = require_unpaused()) return refusal;
    if (seat != seat_to_act()) return Refusal::not_your_turn;
    return game_.check(deed);
}

std::optional<Refusal> Match::check_offer(Seat seat, OfferKind kind, Instant now) const {
    const bool in_season = kind == OfferKind::rematch ? seats_filled_ : status() == Status::playing;
    if (!in_season) return Refusal::not_playing;
    if (is_paused() && (kind == OfferKind::undo || kind == OfferKind::pause)) return Refusal::paused;
    if (kind == OfferKind::undo) {
        if (!rules_.undo || undos_ >= max_undos_per_game) return Refusal::undo_disabled;
        if (undo_plies(seat) == 0) return Refusal::nothing_to_undo;
    }
    if (offers_.meets_pending(seat, kind)) return std::nullopt;
    return offers_.check_open(seat, kind, now);
}

int Match::undo_plies(Seat seat) const {
    const int plies = seat == seat_to_act() ? 2 : 1;
    return std::ssize(game_.moves()) - plies >= game_.opening().stones() ? plies : 0;
}

Change Match::take_turn(Seat seat, const Deed& deed, Instant now) {
    game_.play(deed);
    const bool is_move = game_.moves().size() > move_times_.size();
    offers_.note_move(seat);
    if (game_.result()) offers_.clear();
    // After the last move the turn passes to nobody, so it earns no increment.
    if (clock_) clock_->end_turn(seat, game_.result() ? seat : seat_to_act(), game_.moves().size(), now, lag_[seat]);
    note_times(seat, is_move, now);
    begin_turn(now);
    return is_move ? Change::move : Change::decision;
}

Change Match::make_offer(Seat seat, OfferKind kind, Instant now) {
    if (offers_.meets_pending(seat, kind)) return accept_offer(now);
    offers_.open(seat, kind, kind == OfferKind::undo ? undo_plies(seat) : 0);
    return Change::offer;
}

Change Match::accept_offer(Instant now) {
    const Offer offer = offers_.pending().value();
    offers_.clear();
    switch (offer.kind) {
        case OfferKind::undo:
            ++undos_;
            take_back(offer.plies, offer.by, now);
            return Change::undo;
        case OfferKind::draw: end_game({.reason = Reason::agreement}, now); return Change::draw;
        case OfferKind::pause: set_paused(true, now); return Change::pause;
        case OfferKind::rematch: break;
    }
    // A restart replays the same game; a rematch gives the other seat the opening.
    begin_game(game_.result() ? other(opener_) : opener_, now);
    return Change::start;
}

void Match::end_game(Result result, Instant now) {
    stop_times(now);
    game_.end(std::move(result));
    offers_.clear();
    paused_since_.reset();
}

void Match::clear_table(Seat opener) {
    game_ = Game(rules_);
    opener_ = opener;
    drop_times_of_undone_turns();
    undos_ = 0;
    if (rules_.clock) clock_.emplace(*rules_.clock);
    paused_since_.reset();
}

void Match::begin_game(Seat opener, Instant now) {
    earlier_score_ = score();
    clear_table(opener);
    begin_turn(now);
}

void Match::begin_turn(Instant now) {
    ++turns_begun_;
    turn_began_ = now;
    absence_ = {};
    run_times(now);
}

void Match::take_back(int turns, std::optional<Seat> asker, Instant now) {
    for (int taken = 0; taken < turns; ++taken) game_.take_back();
    drop_times_of_undone_turns();
    if (clock_) clock_->rewind(game_.moves().size(), asker, now);
    begin_turn(now);
}

}  // namespace gomoku
