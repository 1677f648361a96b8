#include "tests/simulation/clock_model.hpp"

#include "tests/simulation/dice.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

constexpr Duration most_lag = 500ms;

std::size_t index_of(Seat seat) {
    return seat == Seat::first ? 0 : 1;
}

}  // namespace

void ClockModel::observe(const proto::RoomState& room, Duration lag) {
    const bool is_news = room.seq != room_.seq || room_.code.empty();
    if (room_.code.empty() || room.game != room_.game) {
        *this = {};
        room_ = room;
        left_.fill(room.settings.clock.value().initial);
        first_began_[0] = left_;
        begin_turn();
    } else if (room_.turn) {
        follow_change(room, std::min(lag, most_lag));
    }
    room_ = room;
    if (room.turn && room.seats[room.turn->seat].value().online) grace_ = 0s;
    require(!is_running() || uncharged_ < allowance() + most_lag, "a game ends when its time is up");
    require(!is_news || room.clock == face(), "every clock shows what the model does");
}

void ClockModel::elapse(Duration time) {
    if (is_running()) uncharged_ += time;
    grace_ = std::max(grace_ - time, Duration::zero());
}

void ClockModel::restart(const proto::RoomState& room) {
    room_ = room;
    if (!room.turn) return;
    grace_ = 60s;
    if (room.paused) return;
    left_ = at_turn_start_;
    begin_turn();
}

bool ClockModel::is_running() const {
    return room_.turn && has_started_ && !room_.paused && grace_ == 0s;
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

void ClockModel::begin_turn() {
    at_turn_start_ = left_;
    left_of_turn_ = room_.settings.clock.value().per_turn.value_or(Duration::max());
    uncharged_ = 0s;
}

void ClockModel::follow_change(const proto::RoomState& next, Duration lag) {
    const Seat actor = room_.turn.value().seat;
    const std::size_t moves = next.moves.size();
    if (next.result && next.result->reason == Reason::time) {
        const Duration known_lag = room_.seats[actor].value().online ? lag : 0s;
        require(uncharged_ >= allowance() + known_lag, "nobody loses on time early");
    }
    if (moves < room_.moves.size()) {
        charge(0s);
        const std::size_t asker =
            index_of(room_.offer ? room_.offer->by : Seat::first);  // The computer grants at once.
        const Duration present = left_.at(asker);
        left_ = first_began_.at(moves);
        left_.at(asker) = std::min(left_.at(asker), present);
    } else if (moves > room_.moves.size() || (next.turn && next.turn->id != room_.turn->id)) {
        charge(lag);
        if (has_started_ && next.turn && next.turn->seat != actor)
            left_.at(index_of(actor)) += room_.settings.clock->increment;
        has_started_ = true;
        first_began_[moves] = left_;
    } else {
        if (next.paused || !next.turn) charge(0s);
        return;
    }
    grace_ = 0s;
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
