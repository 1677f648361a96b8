#include "server/core/base/secrets.hpp"

#include <sodium.h>

namespace gomoku::server {

std::string random_hex(Effects& effects) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex;
    for (std::uint64_t bits = effects.random(); hex.size() < 16; bits /= 16) hex += digits[bits % 16];
    return hex;
}

SecretHash hash_secret(std::string_view secret) {
    SecretHash hash{};
    const auto* bytes = reinterpret_cast<const unsigned char*>(secret.data());
    crypto_generichash(hash.data(), hash.size(), bytes, secret.size(), nullptr, 0);
    return hash;
}

}  // namespace gomoku::server
