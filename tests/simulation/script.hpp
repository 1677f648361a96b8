#pragma once

#include "tests/simulation/stage.hpp"

namespace gomoku::test {

/// What people do once they are welcomed.
class Script {
public:
    virtual ~Script() = default;

    virtual proto::Request pick_request(Person& person) = 0;

    /// Does something rare, which is nobody's request.
    virtual void meddle() {}
};

std::unique_ptr<Script> play_in_rooms(Stage& stage);

}  // namespace gomoku::test
