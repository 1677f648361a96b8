#pragma once

#include "server/app/options.hpp"

namespace gomoku::server {

/// While it lives, spdlog's output goes to standard error, as text or as one JSON object to a line. Logging never
/// waits: lines that the reader has no room for are dropped, and the next one that gets through says how many.
class Logging {
public:
    explicit Logging(const Options& options);
    Logging(const Logging&) = delete;
    Logging& operator=(const Logging&) = delete;

    /// Precondition: no other thread logs any more.
    ~Logging();
};

}  // namespace gomoku::server
