#pragma once

#include "client/desktop/link/link.hpp"

namespace gomoku::desktop {

/// What this window's player may ask for, as the room's state says: a seat's list, or `sit` for a spectator who can.
/// For a server that is too old to say, it is guessed. Precondition: there is a room.
proto::Permissions my_permissions(const Link& link);

}  // namespace gomoku::desktop
