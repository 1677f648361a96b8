#pragma once

#include "server/core/realm.hpp"

namespace gomoku::server {

/// Has memory follow what another hub has spread. It spreads nothing further.
void take_rumour(Realm& realm, const Rumour& rumour, Instant now);

}  // namespace gomoku::server
