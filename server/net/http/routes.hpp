#pragma once

#include "server/core/hub.hpp"
#include "server/net/address/addresses.hpp"
#include "server/net/http/http_answer.hpp"
#include "server/net/http/web_policy.hpp"

namespace gomoku::server {

/// True for the routes that tell of rooms, games or people. They are behind the access code.
bool is_about_play(std::string_view path);

/// Answers a GET: at once, or after a job if that needs the store.
void route(const WebRequest& request, const WebPolicy& policy, const Bound& bound, Hub& hub, Instant now,
           const HttpReply& reply);

}  // namespace gomoku::server
