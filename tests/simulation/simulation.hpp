#pragma once

#include <array>

#include "tests/simulation/clock_model.hpp"
#include "tests/simulation/history.hpp"
#include "tests/simulation/person.hpp"
#include "tests/support/fake_host.hpp"

namespace gomoku::test {

/// How often each thing happened, such as "crashes" or "games ended by five".
using Tally = std::map<std::string, long>;

/// A few people, a network that drops them at any message, and a server that freezes, or that hangs, fails or crashes
/// at any write, and whose jobs take any time. All of it follows from the seed.
class Simulation {
public:
    Simulation(std::uint64_t seed, Tally& tally);

    /// Throws std::runtime_error, naming the promise that was broken.
    void run();

    int steps_taken() const { return steps_taken_; }

private:
    void step();
    void attend_to(Person& person);
    void answer_ping(Person& person);
    void deliver_request(Person& person);
    void disconnect(Person& person);
    void work_the_disk();
    void work_on_a_job();
    void open_a_room_for_others();
    void write();
    void crash();
    void freeze();
    void pass_time();
    void finish_work();
    void let_everything_end();

    void on_message(server::ConnectionId connection, const std::string& text);
    void after_input();
    void check_views();
    void check_clocks();
    void check_archive();

    /// The clock of the room in which this person sits, or null.
    std::pair<ClockModel*, Seat> clock_of(const Person& person);
    RoomStates states();
    RoomStates lasting_states();

    Dice dice_;
    Tally& tally_;
    std::array<Person, 5> people_;
    std::deque<std::string> codes_;
    std::map<std::string, proto::RoomState> endings_seen_;
    History history_;

    // By room: as they are, as the outstanding commit has them, and as the disk has them.
    std::map<std::string, ClockModel> clocks_;
    std::map<std::string, ClockModel> clocks_in_commit_;
    std::map<std::string, ClockModel> clocks_on_disk_;
    std::shared_ptr<const server::Batch> commit_;
    Duration patience_{};  ///< For how long the clocks will yet run while that commit is outstanding.

    FakeHost host_;
    int steps_taken_ = 0;
};

}  // namespace gomoku::test
