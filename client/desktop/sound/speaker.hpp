#pragma once

#include "client/desktop/sound/sound.hpp"

namespace gomoku::desktop {

/// Plays on the system's default output, without waiting. Does nothing where there is none.
void play(Sound sound);

}  // namespace gomoku::desktop
