#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "common/time.hpp"
#include "proto/codec.hpp"

namespace gomoku::server {

enum class ConnectionId : std::uint64_t {};

/// A message, serialised once and shared by all who get it.
using SharedText = std::shared_ptr<const std::string>;

inline SharedText serialise(const proto::Message& message) {
    return std::make_shared<const std::string>(proto::encode_message(message));
}

/// Finds a hash that the password matches: `known_hash` if it does, or a new one if none is given.
struct PasswordJob {
    std::string password;
    std::optional<std::string> known_hash;
};

/// All that the core wants of the world. No call may come back into the core before it returns.
class Effects {
public:
    virtual ~Effects() = default;

    virtual void send(ConnectionId connection, const SharedText& message) = 0;

    /// Closes a connection that broke a limit. Hub::disconnect follows.
    virtual void expel(ConnectionId connection) = 0;

    /// Hub::wake follows at that time. Only one wake-up is outstanding at once.
    virtual void wake_at(Instant time) = 0;

    /// Hub::finish_password_job follows, even if the connection has closed by then.
    virtual void start_password_job(ConnectionId connection, PasswordJob job) = 0;

    /// Unpredictable bits, fit for secrets.
    virtual std::uint64_t random() = 0;
};

/// Sixteen random hexadecimal digits.
inline std::string random_hex(Effects& effects) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (std::uint64_t bits = effects.random(); hex.size() < 16; bits /= 16) hex += digits[bits % 16];
    return hex;
}

}  // namespace gomoku::server
