#pragma once

#include <boost/asio/steady_timer.hpp>

#include "server/app/real_time.hpp"
#include "server/net/pacer.hpp"
#include "server/net/socket.hpp"

namespace gomoku::server {

/// A Pacer on the real clock.
struct TimedPacer {
    TimedPacer(asio::io_context& io, std::size_t percent)
        : timer(io), pacer(percent, steady_time, [this](Instant time) {
              timer.expires_at(time);
              timer.async_wait([this](NetError cancelled) {
                  if (!cancelled) pacer.wake();
              });
          }) {}

    asio::steady_timer timer;
    Pacer pacer;
};

}  // namespace gomoku::server
