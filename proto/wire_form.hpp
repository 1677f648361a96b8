#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

// How a struct says what it looks like on the wire. Encoding and decoding both follow from that.
//
//     struct Peek {
//         std::string room;
//
//         static constexpr std::string_view type = "peek";
//         static void fields(auto& wire, auto& self) { wire.required("room", self.room); }
//     };
//
// Only a request or a message needs a `type`, and an empty struct needs no `fields`. The list runs from the top, so it
// gives the order of the keys and of the faults, and a line may depend on the fields above it. It is made of:
//
//     wire.required(key, member, limit?)   Always there. An empty std::optional is null.
//     wire.optional(key, member, limit?)   Left out when it is empty, zero or false. Null means the same.
//     wire.defaulted(key, member, limit?)  Always written. If it is absent, the member keeps its initial value.
//     wire.changed(key, member)            A std::optional, there if it has a value. That value may be null.
//     wire.object(key, list)               An object, whose fields `list(inner_wire)` names.
//     wire.merged(member)                  The member's fields, among this struct's own.
//     wire.typed(variant, fault)           The same, after the `type` that must name one of its alternatives.
//     wire.settings(key, member, password) The settings that a request asks for: see json/wished_settings.hpp.
//     wire.check(holds, fault, code?)      Refuses what has been read, by default as a bad_request.

namespace gomoku::proto {

/// Specialised to hold `type` and `fields` for a struct of common/, which knows nothing of the wire.
template <typename T>
struct WireForm {};

/// Limits on a field. They are checked when it is read.
namespace must_be {

/// An integer, or a time in milliseconds. Both ends are allowed.
struct Between {
    std::int64_t min = 0;
    std::int64_t max = 0;
};

/// Text that parse_line() takes. It arrives trimmed.
struct Line {
    std::size_t max_length = 0;
};

/// Any text but the empty one.
struct Bytes {
    std::size_t max_size = 0;
};

/// A level of the built-in opponent.
struct Level {};

inline constexpr Between not_negative{0, INT64_MAX};

}  // namespace must_be

}  // namespace gomoku::proto
