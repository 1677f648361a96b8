#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/time.hpp"
#include "proto/people_vocabulary.hpp"

namespace gomoku::server {

/// What follows `gomoku-server admin`.
struct AdminLine {
    std::vector<std::string> words;  ///< The command, and its operands.
    std::vector<std::string> flags;  ///< The names of those below that were given, such as "--reason".

    std::optional<std::string> reason;
    std::optional<Duration> length;
    std::optional<proto::AccountRole> role;
    std::optional<proto::AccountGroup> only;
    std::optional<bool> teaches;
    std::optional<bool> is_kept_to_itself;
    std::optional<bool> chat;
    bool removes_name = false;
    bool are_closed = false;
};

}  // namespace gomoku::server
