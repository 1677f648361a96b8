#pragma once

#include "tests/simulation/stage.hpp"

namespace gomoku::test {

/// Is told of all that happens in a simulation, and throws by require() when a promise is broken.
class Check {
public:
    virtual ~Check() = default;

    /// Around the arrival of a request. Without one, it is the end of a job for which at most one is waiting.
    virtual void before_serving(const Person* /*sender*/, const proto::Request* /*request*/) {}
    virtual void after_serving(std::optional<proto::ErrorCode> /*refusal*/) {}

    /// The person has just taken the message, or is about to take the `ok`.
    virtual void on_message(const Person& /*person*/, const proto::Message& /*message*/) {}
    virtual void on_ok(const Person& /*person*/, const proto::Request& /*request*/) {}

    virtual void after_input() {}

    /// All is stored, and all messages are delivered.
    virtual void at_rest() {}

    /// A commit has begun, of all that after_input() has seen; and it has reached the disk, perhaps once more.
    virtual void on_commit() {}
    virtual void on_write() {}

    virtual void after_restart() {}
    virtual void before_recovery(bool /*from_freeze*/) {}
    virtual void before_time_passes(Duration /*in_service*/) {}
    virtual void on_ping(const Person& /*person*/) {}
    virtual void on_pong(const Person& /*person*/, Duration /*round_trip*/) {}

    /// Everybody has gone, and years have passed.
    virtual void at_end() {}
};

std::unique_ptr<Check> check_rooms(Stage& stage);
std::unique_ptr<Check> check_clocks(Stage& stage);
std::unique_ptr<Check> check_delays(Stage& stage);

}  // namespace gomoku::test
