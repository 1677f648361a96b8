// The part of Match that minds time: clocks, absence, pauses and deadlines.

#include <algorithm>

#include "common/match.hpp"

namespace gomoku {

void Match::set_online(Seat seat, bool online, Instant now) {
    online_[seat] = online;
    if (online) awaited_until_[seat].reset();
    if (seat != seat_to_act()) return;
    if (online) absence_.end(now);
    run_times(now);
}

void Match::resume_with_nobody_online(Instant now) {
    online_ = {false, false};
    absence_ = {};
    // A running server would have ended such a game, so this one has been kept from its players.
    if (now > turn_began_ + longest_turn) turn_began_ = now;
    if (clock_ && status() == Status::playing && !is_paused()) clock_->restart_turn();
    for (const Seat seat : both_seats) await(seat, now);
}

void Match::await(Seat seat, Instant now) {
    awaited_until_[seat] = now + restart_grace;
    if (seat != seat_to_act()) return;
    stop_times(now);
    run_times(now);
}

void Match::start_clock(Instant now) {
    awaited_until_ = {};
    absence_ = {};
    if (clock_) clock_->start();
    run_times(now);
}

void Match::set_paused(bool paused, Instant now) {
    stop_times(now);
    paused_since_ = paused ? std::optional(now) : std::nullopt;
    // Nothing may be taken back in a pause.
    if (paused && offer() && offer()->kind == OfferKind::undo) offers_.clear();
    run_times(now);
}

void Match::add_time(Seat seat, Duration time) {
    clock_.value().add(seat, time);
}

std::optional<Duration> Match::until_claim(Instant now) const {
    return status() == Status::playing ? absence_.until_claim(now) : std::nullopt;
}

std::optional<Instant> Match::next_permission(Instant now) const {
    std::optional<Instant> next = offers_.next_delay_end(now);
    if (const auto wait = until_claim(now); wait > Duration::zero()) next = earliest({next, now + *wait});
    if (paused_since_ && now < *paused_since_ + pause_protection)
        next = earliest({next, *paused_since_ + pause_protection});
    return next;
}

std::optional<Instant> Match::deadline() const {
    if (status() != Status::playing) return std::nullopt;
    const auto& grace_end = awaited_until_[seat_to_act()];
    const auto of_clock = clock_ && grace_end ? grace_end : flag_fall();
    return std::min(turn_began_ + longest_turn, of_clock.value_or(Instant::max()));
}

std::optional<Change> Match::expire(Instant now) {
    const auto due = deadline();
    if (!due || now < *due) return std::nullopt;
    if (due == flag_fall()) {
        forfeit(Reason::time, now);
        return Change::flag;
    }
    if (due == awaited_until_[seat_to_act()]) {
        awaited_until_[seat_to_act()].reset();
        run_times(now);
        return Change::clock;
    }
    forfeit(Reason::abandoned, now);
    return Change::abandon;
}

Timing Match::timing() const {
    Timing timing;
    if (decision_times_.size() == decision_count()) timing.decisions = decision_times_;
    if (times_left_.size() == turn_count()) timing.left = times_left_;
    if (clock_ && game_.result()) {
        const PerSeat<Duration>& left = clock_->record().face.left;
        timing.left_at_end = {left[black()], left[other(black())]};
    }
    return timing;
}

std::size_t Match::decision_count() const {
    return game_.opening().deeds().size() - game_.opening().stones();
}

void Match::note_times(Seat seat, bool was_move, Instant now) {
    const auto taken = std::chrono::floor<Duration>(now - turn_began_);
    if (was_move) {
        move_times_.push_back(taken);
    } else if (decision_times_.size() + 1 == decision_count()) {
        decision_times_.push_back(taken);
    }
    if (clock_ && times_left_.size() + 1 == turn_count()) times_left_.push_back(clock_->record().face.left[seat]);
}

void Match::drop_times_of_undone_turns() {
    move_times_.resize(game_.moves().size());
    decision_times_.resize(std::min(decision_times_.size(), decision_count()));
    times_left_.resize(std::min(times_left_.size(), turn_count()));
}

std::optional<Refusal> Match::check_claim(Seat seat, Instant now) const {
    if (const auto refusal = require_unpaused()) return refusal;
    if (seat == seat_to_act() || until_claim(now) != Duration::zero()) return Refusal::wrong_action;
    return std::nullopt;
}

std::optional<Refusal> Match::check_resume(Seat seat, Instant now) const {
    if (const auto refusal = require_playing()) return refusal;
    const bool may_resume = paused_since_ && (online_[other(seat)] || now - *paused_since_ >= pause_protection);
    return may_resume ? std::nullopt : std::optional(Refusal::wrong_action);
}

/// A move that was made in time may still be on its way, so the flag waits for the seat's lag.
std::optional<Instant> Match::flag_fall() const {
    const auto time_is_up = clock_ ? clock_->deadline() : std::nullopt;
    return time_is_up ? std::optional(*time_is_up + lag_[seat_to_act()]) : std::nullopt;
}

void Match::run_times(Instant now) {
    if (status() != Status::playing || is_paused()) return;
    const Seat seat = seat_to_act();
    if (!awaits(seat, now)) awaited_until_[seat].reset();
    if (!online_[seat]) absence_.begin(awaited_until_[seat].value_or(now));
    if (clock_ && !awaited_until_[seat]) clock_->run(seat, now);
}

void Match::stop_times(Instant now) {
    absence_.end(now);
    if (clock_) clock_->stop(now);
}

void Match::forfeit(Reason reason, Instant now) {
    // Nobody beats a host who stepped away while waiting.
    const bool counts = !can_abort() && !is_paused();
    end_game(counts ? Result{other(game_.to_act()), reason} : Result{std::nullopt, Reason::aborted}, now);
}

}  // namespace gomoku
