#pragma once

#include <array>
#include <map>

#include "server/core/effects.hpp"

namespace gomoku::server {

enum class PlayerId : std::uint64_t {};

/// The public form of an id, such as "p7".
std::string to_string(PlayerId id);

struct Player {
    PlayerId id{};
    std::string name;
    proto::PlayerKind kind = proto::PlayerKind::human;
};

/// Everyone who was ever given a token. Only hashes of the tokens are kept.
class Players {
public:
    std::size_t size() const { return by_token_.size(); }

    /// Null for an unknown token. A Player stays at its address for as long as this object lives.
    Player* find(std::string_view token);

    /// Precondition: the token is unknown.
    Player& add(std::string_view token);

private:
    using TokenHash = std::array<unsigned char, 32>;
    static TokenHash hash(std::string_view token);

    std::map<TokenHash, Player> by_token_;
    std::uint64_t added_ = 0;
};

}  // namespace gomoku::server
