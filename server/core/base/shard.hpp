#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// How several servers divide their work. docs/architecture.md has the whole picture.

namespace gomoku::server {

/// One run of one server among several.
enum class NodeId : std::int64_t {};

/// A fixed share of the rooms, tournaments, seeks and live studies, which has one owner at a time.
enum class Shard : std::uint8_t {};
inline constexpr std::size_t shard_count = 32;

inline std::size_t index_of(Shard shard) {
    return static_cast<std::size_t>(shard);
}

/// A room's code begins with the character of its shard.
char initial_of(Shard shard);

/// Precondition: it is a code as parse_room_code() gives it.
Shard shard_of_room(std::string_view code);

/// For anything else that has an id, such as a tournament. Stored rooms depend on this, so it can never change.
Shard shard_of_key(std::string_view key);

/// The right to store a shard's rooms. Each change of owner raises the epoch.
struct Lease {
    Shard shard{};
    std::int64_t epoch = 0;

    bool operator==(const Lease&) const = default;
};

/// What a hub is in charge of. A server by itself has one for the whole. One of several has a front, for its own
/// clients, and a hub for each shard that it owns.
struct Part {
    enum class Kind : std::uint8_t { whole, front, shard };

    Kind kind = Kind::whole;
    Lease lease;  ///< A shard's.

    static Part of_shard(Lease lease) { return {Kind::shard, lease}; }

    bool operator==(const Part&) const = default;
    bool is_front() const { return kind == Kind::front; }
    bool is_shard() const { return kind == Kind::shard; }
};

}  // namespace gomoku::server
