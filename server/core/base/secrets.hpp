#pragma once

#include "server/core/base/effects.hpp"

namespace gomoku::server {

/// Sixteen random hexadecimal digits.
std::string random_hex(Effects& effects);

inline std::string make_token(Effects& effects) {
    return random_hex(effects) + random_hex(effects);
}

/// BLAKE2b: fast, and so only for secrets that are random or are not stored.
SecretHash hash_secret(std::string_view secret);

}  // namespace gomoku::server
