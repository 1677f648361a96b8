#pragma once

#include "tests/simulation/themes.hpp"

namespace gomoku::test {

/// A few people, a network that drops them at any message, and a server that freezes, or that hangs, fails or crashes
/// at any write, and whose jobs take any time. All of it follows from the seed.
class Simulation {
public:
    Simulation(const Theme& theme, std::uint64_t seed, Tally& tally);

    /// Throws std::runtime_error, naming the promise that was broken.
    void run();

    int steps_taken() const { return steps_taken_; }

private:
    void step();
    void attend_to(Person& person);
    void answer_ping(Person& person);
    void deliver_request(Person& person);
    void serve(const Person* sender, const proto::Request* request, const std::function<void()>& input);
    void disconnect(Person& person);
    void work_the_disk();
    void write();
    void report_commit(bool stored);
    void work_on_a_job();
    void crash();
    void freeze();
    void pass_time(Duration time);
    void finish_work();
    void let_everything_end();

    void on_message(server::ConnectionId connection, const std::string& text);
    void after_input();

    void tell(auto hook, const auto&... arguments) {
        for (const auto& check : cast_.checks) std::invoke(hook, *check, arguments...);
    }

    Stage stage_;
    Dice& dice_ = stage_.dice;
    FakeHost& host_ = stage_.host;
    Cast cast_;
    std::shared_ptr<const server::Batch> commit_;  ///< The latest.
    Duration patience_{};                          ///< For how long time will yet count while that is outstanding.
    Instant time_on_disk_;
    int steps_;
    int steps_taken_ = 0;
};

}  // namespace gomoku::test
