#include "server/app/membership.hpp"

#include <boost/asio/post.hpp>
#include <spdlog/spdlog.h>

#include "proto/text.hpp"
#include "server/app/real_time.hpp"

namespace gomoku::server {

Membership::Membership(const Terms& terms, Saved saved, asio::io_context& io, Effects& effects,
                       std::function<Instant()> now)
    : io_(io),
      now_(std::move(now)),
      node_(terms.id, terms.hub, std::move(saved), effects, *this),
      link_(terms.nats, terms.service, terms.id, std::bind_front(&Membership::receive, this)) {}

/// A flush leaves nothing for another, so what asks for one meanwhile needs none.
void Membership::flush_soon() {
    if (std::exchange(is_flush_posted_, true)) return;
    asio::post(io_, [this] {
        node_.flush();
        is_flush_posted_ = false;
    });
}

void Membership::warn(const std::string& line) {
    spdlog::error("{}", proto::as_one_line(line));
}

Instant Membership::unbroken_time() {
    return steady_time();
}

void Membership::receive(std::string message) {
    if (waiting_bytes_ > most_waiting_bytes) return;
    waiting_bytes_ += message.size();
    asio::post(io_, [this, message = std::move(message)] {
        waiting_bytes_ -= message.size();
        node_.hear(message);
    });
}

}  // namespace gomoku::server
