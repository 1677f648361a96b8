#pragma once

#include "server/core/effects.hpp"

namespace gomoku::server {

/// Does the job with Argon2id, which takes 64 MiB and tens of milliseconds: not for the thread that runs the rooms.
std::optional<std::string> run_password_job(const PasswordJob& job);

}  // namespace gomoku::server
