// Holds each clock to its ClockModel, which knows no arbiter and so no tournament's room.

#include "tests/simulation/check.hpp"
#include "tests/simulation/clock_model.hpp"

namespace gomoku::test {
namespace {

class ClockCheck final : public Check {
public:
    explicit ClockCheck(Stage& stage) : stage_(stage) {}

    void after_input() override {
        const auto& rooms = stage_.realm().rooms.by_code();
        std::erase_if(clocks_, [&](const auto& clock) { return !rooms.contains(clock.first); });
        for (const auto& [code, room] : rooms) {
            if (room.state().settings.clock && !room.state().tournament) clocks_[code].observe(room.state());
        }
    }

    void on_commit() override { in_commit_ = clocks_; }
    void on_write() override { on_disk_ = in_commit_; }

    void after_restart() override {
        clocks_ = on_disk_;
        for (auto& [code, clock] : clocks_) clock.restart(stage_.realm().rooms.find(code)->state());
    }

    void before_recovery(bool from_freeze) override {
        for (auto& [code, clock] : clocks_) clock.recover(from_freeze);
    }

    void before_time_passes(Duration in_service) override {
        for (auto& [code, clock] : clocks_) clock.elapse(in_service);
    }

    void on_ping(const Person& person) override {
        if (const auto [clock, seat] = clock_of(person); clock != nullptr) clock->note_ping(seat);
    }

    void on_pong(const Person& person, Duration round_trip) override {
        if (const auto [clock, seat] = clock_of(person); clock != nullptr) clock->note_pong(seat, round_trip);
    }

private:
    /// The clock of the room in which this person sits, or null.
    std::pair<ClockModel*, Seat> clock_of(const Person& person) {
        const server::Room* room = stage_.realm().rooms.followed_by(person.connection.value());
        if (room == nullptr || !clocks_.contains(room->code())) return {};
        const auto seat = room->table().seat_of(person.id());
        return seat ? std::pair(&clocks_.at(room->code()), *seat) : std::pair<ClockModel*, Seat>();
    }

    Stage& stage_;
    std::map<std::string, ClockModel> clocks_;  ///< By room.
    std::map<std::string, ClockModel> in_commit_;
    std::map<std::string, ClockModel> on_disk_;
};

}  // namespace

std::unique_ptr<Check> check_clocks(Stage& stage) {
    return std::make_unique<ClockCheck>(stage);
}

}  // namespace gomoku::test
