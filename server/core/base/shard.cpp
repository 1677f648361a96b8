#include "server/core/base/shard.hpp"

#include "proto/codes.hpp"

namespace gomoku::server {

static_assert(shard_count == proto::code_alphabet.size());

char initial_of(Shard shard) {
    return proto::code_alphabet.at(index_of(shard));
}

Shard shard_of_room(std::string_view code) {
    return static_cast<Shard>(proto::code_alphabet.find(code.front()));
}

Shard shard_of_key(std::string_view key) {
    constexpr std::size_t prime = 65'521;
    constexpr std::size_t base = 257;
    std::size_t hash = 0;
    for (const char byte : key) hash = (hash * base + static_cast<unsigned char>(byte)) % prime;
    return static_cast<Shard>(hash % shard_count);
}

}  // namespace gomoku::server
