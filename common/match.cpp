#include "common/match.hpp"

#include <cassert>
#include <utility>

#include "common/overloaded.hpp"

namespace gomoku {

std::optional<Match> Match::restore(const Rules& rules, const MatchRecord& record) {
    auto game = Game::restore(rules, record.moves, record.result);
    const bool offer_fits = !record.offer || record.offer->plies <= std::ssize(record.moves);
    if (!game || !offer_fits || record.move_times.size() != record.moves.size()) return std::nullopt;

    Match match(rules, record.black);
    match.game_ = std::move(*game);
    match.move_times_ = record.move_times;
    match.stayer_ = record.stayer;
    match.seats_filled_ = record.seats_filled;
    match.earlier_score_ = record.earlier_score;
    match.offers_ = Offers(record.offer, record.offers_opened);
    match.turns_begun_ = record.turns_begun;
    match.turn_began_ = record.turn_began;
    match.undos_ = record.undos;
    return match;
}

MatchRecord Match::record() const {
    return {.moves = game_.moves(),
            .move_times = move_times_,
            .result = game_.result(),
            .black = black_,
            .stayer = stayer_,
            .seats_filled = seats_filled_,
            .earlier_score = earlier_score_,
            .offer = offers_.pending(),
            .offers_opened = offers_.opened(),
            .turns_begun = turns_begun_,
            .turn_began = turn_began_,
            .undos = undos_};
}

Status Match::status() const {
    if (game_.result()) return Status::finished;
    return seats_filled_ ? Status::playing : Status::waiting;
}

std::optional<Turn> Match::turn() const {
    if (status() != Status::playing) return std::nullopt;
    return Turn{.id = TurnId{turns_begun_}, .seat = seat_to_act(), .stone = game_.to_move()};
}

PerSeat<double> Match::score() const {
    PerSeat<double> score = earlier_score_;
    const auto& result = game_.result();
    if (!result || result->reason == Reason::aborted) return score;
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
        [&](const action::Claim&) -> Verdict { return check_claim(seat, now); },
        [&](const auto& /*another way to take a turn*/) -> Verdict {
            return check_turn(seat).value_or(Refusal::wrong_action);
        },
    };
    return std::visit(judge, action);
}

Outcome Match::apply(Seat seat, const Action& action, Instant now) {
    if (const auto refusal = check(seat, action, now)) return *refusal;
    const Overloaded perform{
        [&](const action::Move& stone) -> Outcome { return move(seat, stone.at, now); },
        [&](const action::MakeOffer& offer) -> Outcome { return make_offer(seat, offer.kind, now); },
        [&](const action::Answer& answer) -> Outcome {
            if (answer.accept) return accept_offer(now);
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
        [&](const action::Claim&) -> Outcome {
            abandon();
            return Change::claim;
        },
        [](const auto&) -> Outcome { return Refusal::wrong_action; },
    };
    return std::visit(perform, action);
}

void Match::start(Instant now) {
    assert(status() != Status::playing);
    seats_filled_ = true;
    begin_game(stayer_.value_or(black_), now);
    earlier_score_ = {};
}

void Match::vacate(Seat seat) {
    assert(can_vacate());
    seats_filled_ = false;
    stayer_ = other(seat);
    if (!game_.result()) black_ = other(seat);
    offers_.reset();
}

Outcome Match::take_back(Instant now) {
    if (!seats_filled_) return Refusal::not_playing;
    if (game_.moves().empty()) return Refusal::nothing_to_undo;
    offers_.clear();
    remove_stones(1, now);
    return Change::undo;
}

void Match::set_online(Seat seat, bool online, Instant now) {
    online_[seat] = online;
    if (seat != seat_to_act()) return;
    if (online) {
        absence_.end(now);
    } else {
        absence_.begin(now);
    }
}

void Match::resume_with_nobody_online(Instant now) {
    online_ = {false, false};
    absence_ = {};
    absence_.begin(now + restart_grace);
}

std::optional<Duration> Match::until_claim(Instant now) const {
    return status() == Status::playing ? absence_.until_claim(now) : std::nullopt;
}

std::optional<Instant> Match::deadline() const {
    return status() == Status::playing ? std::optional(turn_began_ + longest_turn) : std::nullopt;
}

void Match::abandon() {
    // Nobody beats a host who stepped away while waiting.
    const bool has_begun = game_.moves().size() >= 2;
    end_game(has_begun ? Result{other(game_.to_move()), Reason::abandoned} : Result{std::nullopt, Reason::aborted});
}

std::optional<Refusal> Match::require_playing() const {
    if (status() != Status::playing) return Refusal::not_playing;
    return std::nullopt;
}

std::optional<Refusal> Match::check_turn(Seat seat) const {
    if (const auto refusal = require_playing()) return refusal;
    if (seat != seat_to_act()) return Refusal::not_your_turn;
    return std::nullopt;
}

std::optional<Refusal> Match::check_claim(Seat seat, Instant now) const {
    if (const auto refusal = require_playing()) return refusal;
    if (seat == seat_to_act() || until_claim(now) != Duration::zero()) return Refusal::wrong_action;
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
    const int plies = seat == seat_to_act() ? 2 : 1;
    return std::ssize(game_.moves()) >= plies ? plies : 0;
}

Change Match::move(Seat seat, Point at, Instant now) {
    game_.place(at);
    move_times_.push_back(std::chrono::floor<Duration>(now - turn_began_));
    begin_turn(now);
    offers_.note_move(seat);
    if (game_.result()) offers_.clear();
    return Change::move;
}

Change Match::make_offer(Seat seat, OfferKind kind, Instant now) {
    if (offers_.meets_pending(seat, kind)) return accept_offer(now);
    offers_.open(seat, kind, kind == OfferKind::undo ? undo_plies(seat) : 0);
    return Change::offer;
}

Change Match::accept_offer(Instant now) {
    const Offer offer = offers_.pending().value();
    offers_.clear();
    if (offer.kind == OfferKind::undo) {
        ++undos_;
        remove_stones(offer.plies, now);
        return Change::undo;
    }
    if (offer.kind == OfferKind::draw) {
        end_game({.reason = Reason::agreement});
        return Change::draw;
    }
    // A restart replays the same game; a rematch gives the other seat the opening.
    begin_game(game_.result() ? other(black_) : black_, now);
    return Change::start;
}

void Match::end_game(Result result) {
    game_.end(std::move(result));
    offers_.clear();
}

void Match::begin_game(Seat opener, Instant now) {
    earlier_score_ = score();
    game_ = Game(rules_);
    black_ = opener;
    move_times_.clear();
    undos_ = 0;
    begin_turn(now);
}

void Match::begin_turn(Instant now) {
    ++turns_begun_;
    turn_began_ = now;
    absence_ = {};
    if (!online_[seat_to_act()]) absence_.begin(now);
}

void Match::remove_stones(int count, Instant now) {
    for (int removed = 0; removed < count; ++removed) game_.take_back();
    move_times_.resize(game_.moves().size());
    begin_turn(now);
}

}  // namespace gomoku
