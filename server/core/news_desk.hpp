#pragma once

#include "server/core/base/errand.hpp"
#include "server/core/realm.hpp"

namespace gomoku::server {

/// Brings connections, rooms and lists up to date with what a step of an errand has stored. `asker` is whose it was.
void take_news(Realm& realm, const ErrandResult& result, std::optional<ConnectionId> asker, Instant now);

}  // namespace gomoku::server
