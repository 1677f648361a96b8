#pragma once

#include "tests/simulation/check.hpp"
#include "tests/simulation/script.hpp"

namespace gomoku::test {

/// No player expires during a run, so that any bad_token is a token lost.
inline constexpr Duration player_life = std::chrono::days(3650);

struct Cast {
    std::vector<std::unique_ptr<Check>> checks;
    std::unique_ptr<Script> script;
};

/// What a simulation is about.
struct Theme {
    std::size_t people = 0;
    int steps = 0;
    server::Limits limits;
    Cast (*cast)(Stage&) = nullptr;
    std::vector<std::string> musts;  ///< What the tally of a long run has, unless it has stopped trying something.
};

std::optional<Theme> find_theme(std::string_view name);

}  // namespace gomoku::test
