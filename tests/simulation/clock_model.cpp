#include "tests/simulation/clock_model.hpp"

#include "tests/simulation/dice.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

constexpr Duration most_lag = 500ms;
constexpr Duration full_lag_quota = 2s;
constexpr Duration lag_earned_per_turn = 200ms;

std::size_t index_of(Seat seat) {
    return seat == Seat::first ? 0 : 1;
}

}  // namespace

void ClockModel::observe(const proto::RoomState& room) {
    const bool is_news = room.seq != room_.seq || room_.code.empty();
    if (room_.code.empty() || room.game != room_.game) {
        begin_game(room.settings.clock.value());
    } else if (room_.turn) {
        follow_change(room);
    }
    for (const Seat seat : both_seats) {
        const bool was_online = room_.seats[seat] && room_.seats[seat]->online;
        if (!was_online && room.seats[seat] && room.seats[seat]->online) grace_.at(index_of(seat)) = 0s;
    }
    room_ = room;
    require(!is_running() || uncharged_ < allowance() + most_lag, "a game ends when its time is up");
    require(!is_news || room.clock == face(), "every clock shows what the model does");
}

void ClockModel::elapse(Duration time) {
    if (is_running()) uncharged_ += time;
    for (Duration& grace : grace_) grace = std::max(grace - time, Duration::zero());
}

void ClockModel::restart(const proto::RoomState& room) {
    room_ = room;
    round_trip_ = {};
    lag_quota_.fill(full_lag_quota);
    for (const Seat seat : both_seats)
        grace_.at(index_of(seat)) = room.seats[seat] && room.seats[seat]->level ? 0s : 60s;
    if (!room.turn || room.paused) return;
    left_ = at_turn_start_;
    begin_turn();
}

void ClockModel::recover(bool from_freeze) {
    for (const Seat seat : both_seats) {
        const auto& occupant = room_.seats[seat];
        if (!occupant || occupant->level || (occupant->online && !from_freeze)) continue;
        if (room_.turn && seat == room_.turn->seat) charge(0s);
        grace_.at(index_of(seat)) = 60s;
    }
}

void ClockModel::note_ping(Seat seat) {
    round_trip_.at(index_of(seat)) = 0s;
}

void ClockModel::note_pong(Seat seat, Duration round_trip) {
    round_trip_.at(index_of(seat)) = round_trip;
    grace_.at(index_of(seat)) = 0s;
}

bool ClockModel::is_running() const {
    return room_.turn && has_started_ && !room_.paused && grace_.at(index_of(room_.turn->seat)) == 0s;
}

Duration ClockModel::forgivable() const {
    const std::size_t actor = index_of(room_.turn.value().seat);
    return std::min({round_trip_.at(actor), lag_quota_.at(actor), most_lag});
}

Duration ClockModel::allowance() const {
    return std::min(left_.at(index_of(room_.turn.value().seat)), left_of_turn_);
}

void ClockModel::charge(Duration forgiven) {
    const Duration cost = std::clamp(uncharged_ - forgiven, Duration::zero(), allowance());
    left_.at(index_of(room_.turn.value().seat)) -= cost;
    left_of_turn_ -= cost;
    uncharged_ = 0s;
}

void ClockModel::begin_game(const TimeControl& control) {
    room_.settings.clock = control;
    left_.fill(control.initial);
    lag_quota_.fill(full_lag_quota);
    first_began_ = {{0, left_}};
    has_started_ = false;
    begin_turn();
}

void ClockModel::begin_turn() {
    at_turn_start_ = left_;
    left_of_turn_ = room_.settings.clock.value().per_turn.value_or(Duration::max());
    uncharged_ = 0s;
}

void ClockModel::follow_change(const proto::RoomState& next) {
    const Seat actor = room_.turn.value().seat;
    const std::size_t moves = next.moves.size();
    if (next.result && next.result->reason == Reason::time) {
        require(uncharged_ >= allowance() + forgivable(), "nobody loses on time early");
    }
    if (moves < room_.moves.size()) {
        charge(0s);
        const std::size_t asker =
            index_of(room_.offer ? room_.offer->by : Seat::first);  // The computer grants at once.
        const Duration present = left_.at(asker);
        left_ = first_began_.at(moves);
        left_.at(asker) = std::min(left_.at(asker), present);
    } else if (moves > room_.moves.size() || (next.turn && next.turn->id != room_.turn->id)) {
        charge(forgivable());
        Duration& quota = lag_quota_.at(index_of(actor));
        quota = std::min(quota - forgivable() + lag_earned_per_turn, full_lag_quota);
        if (has_started_ && next.turn && next.turn->seat != actor)
            left_.at(index_of(actor)) += room_.settings.clock->increment;
        has_started_ = true;
        first_began_[moves] = left_;
    } else {
        if (next.paused || !next.turn) charge(0s);
        return;
    }
    begin_turn();
}

ClockFace ClockModel::face() const {
    ClockModel charged = *this;
    if (is_running()) charged.charge(0s);
    ClockFace face{.left = {charged.left_[0], charged.left_[1]}};
    if (is_running()) face.running = room_.turn->seat;
    if (room_.settings.clock.value().per_turn) face.left_of_turn = charged.left_of_turn_;
    return face;
}

}  // namespace gomoku::test
