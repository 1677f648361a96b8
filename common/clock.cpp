#include "common/clock.hpp"

#include <algorithm>

namespace gomoku {

ClockFace ClockFace::after(Duration time) const {
    if (!running) return *this;
    const Duration spent = std::clamp(time, Duration::zero(), allowance(*running));
    ClockFace later = *this;
    later.left[*running] -= spent;
    if (later.left_of_turn) *later.left_of_turn -= spent;
    return later;
}

Clock::Clock(const TimeControl& control) : control_(control) {
    begin_turn({control.initial, control.initial});
    state_.before_move.push_back(state_.face.left);
}

ClockFace Clock::read(Instant now) const {
    return state_.face.after(std::chrono::floor<Duration>(now - state_.since));
}

std::optional<Instant> Clock::deadline() const {
    const auto running = state_.face.running;
    return running ? std::optional(state_.since + state_.face.allowance(*running)) : std::nullopt;
}

void Clock::add(Seat seat, Duration time) {
    state_.face.left[seat] += time;
    state_.at_turn_start[seat] += time;
    for (PerSeat<Duration>& left : state_.before_move) left[seat] += time;
}

void Clock::run(Seat seat, Instant now) {
    if (!state_.has_started || state_.face.running) return;
    state_.face.running = seat;
    state_.since = now;
}

void Clock::stop(Instant now, Duration forgiven) {
    state_.face = read(now - forgiven);
    state_.face.running.reset();
}

void Clock::end_turn(Seat mover, Seat next, std::size_t moves, Instant now, Duration forgiven) {
    stop(now, forgiven);
    PerSeat<Duration> left = state_.face.left;
    if (state_.has_started && next != mover) left[mover] += control_.increment;
    state_.has_started = true;
    begin_turn(left);
    state_.before_move.resize(moves + 1);
    state_.before_move.back() = left;
}

void Clock::rewind(std::size_t moves, std::optional<Seat> asker, Instant now) {
    state_.before_move.resize(moves + 1);
    PerSeat<Duration> left = state_.before_move.back();
    if (asker) left[*asker] = std::min(left[*asker], read(now).left[*asker]);
    begin_turn(left);
}

void Clock::restart_turn() {
    begin_turn(state_.at_turn_start);
}

void Clock::begin_turn(PerSeat<Duration> left) {
    state_.face = {.left = left, .left_of_turn = control_.per_turn};
    state_.at_turn_start = left;
}

}  // namespace gomoku
