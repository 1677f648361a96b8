#include "server/core/players.hpp"

#include <sodium.h>

namespace gomoku::server {

std::string to_string(PlayerId id) {
    return 'p' + std::to_string(static_cast<std::uint64_t>(id));
}

Player* Players::find(std::string_view token) {
    const auto found = by_token_.find(hash(token));
    return found == by_token_.end() ? nullptr : &found->second;
}

Player& Players::add(std::string_view token) {
    return by_token_[hash(token)] = Player{.id = PlayerId{++added_}};
}

/// Tokens are random, so a fast hash (BLAKE2b) hides them well enough.
Players::TokenHash Players::hash(std::string_view token) {
    TokenHash digest{};
    crypto_generichash(digest.data(), digest.size(), reinterpret_cast<const unsigned char*>(token.data()), token.size(),
                       nullptr, 0);
    return digest;
}

}  // namespace gomoku::server
