#pragma once

#include <functional>
#include <stdexcept>
#include <vector>

#include "proto/message.hpp"

namespace gomoku::server {

/// Sends a request as the host, and gives the messages that came before its reply. Throws std::runtime_error with a
/// one-line reason if it is refused, or if no reply comes.
using Ask = std::function<std::vector<proto::Message>(const proto::Request&)>;

/// For a request that brings this kind of message.
template <typename Wanted>
Wanted ask_for(const Ask& ask, const proto::Request& request) {
    for (proto::Message& message : ask(request)) {
        if (auto* wanted = std::get_if<Wanted>(&message)) return std::move(*wanted);
    }
    throw std::runtime_error("the server's answer lacks the message " + std::string(Wanted::type));
}

}  // namespace gomoku::server
