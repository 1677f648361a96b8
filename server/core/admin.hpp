#pragma once

#include "server/core/admin_command.hpp"
#include "server/core/sessions.hpp"

namespace gomoku::server {

/// Replies once the command's changes are stored.
void administer(Realm& realm, const Sessions& sessions, const AdminCommand& command, const AdminReply& reply);

}  // namespace gomoku::server
