#pragma once

namespace gomoku::desktop {

/// Gives the application its colours, style sheet and icon.
void apply_theme();

}  // namespace gomoku::desktop
