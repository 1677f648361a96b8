#pragma once

#include "client/desktop/link/archive_client.hpp"
#include "proto/people.hpp"

// Managing and browsing are the web page's. These open it in the user's browser, which gets no token from here.

namespace gomoku::desktop {

/// `path` is such as "account", and percent-encoded.
void open_page(const Archive& server, const QString& path);
void open_tournament_page(const Archive& server, const QString& id);
void open_profile(const Archive& server, const proto::Person& person);

}  // namespace gomoku::desktop
