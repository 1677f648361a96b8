#pragma once

#include "server/core/base/job.hpp"

namespace gomoku::server {

/// Not for the thread that runs the rooms: a password's Argon2id takes 64 MiB and tens of milliseconds.
JobResult run_job(const Job& job);

}  // namespace gomoku::server
