#pragma once

#include "common/analysis/effort.hpp"

namespace gomoku::desktop {

/// How much time this process's own computer takes.
struct Pace {
    bool pauses_before_moving = true;
    int analysis_nodes = analysis::usual_nodes;
};

}  // namespace gomoku::desktop
