#pragma once

#include <vector>

#include "tests/support/schema.hpp"

namespace gomoku::test {

/// At least one of each kind.
std::vector<Json> sample_requests();

/// A `room` message.
Json sample_room();

}  // namespace gomoku::test
