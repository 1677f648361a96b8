#pragma once

#include <initializer_list>

#include "common/names.hpp"

namespace gomoku::proto {

/// What a seat can ask for, besides taking its turn. The first four are offers.
enum class Permission : std::uint8_t {
    undo,
    draw,
    rematch,
    pause,
    answer,
    withdraw,
    resign,
    abort,
    resume,
    claim,
    unseat,
    sit,  ///< The seat is free, and anyone who is not barred may take it.
};

/// A set of them. One is made for each seat at each move, so it is only bits.
class Permissions {
public:
    Permissions() = default;
    Permissions(std::initializer_list<Permission> permissions) {
        for (const Permission permission : permissions) set(permission, true);
    }

    bool has(Permission permission) const { return (bits_ & bit_of(permission)) != 0; }

    void set(Permission permission, bool granted) {
        bits_ = granted ? bits_ | bit_of(permission) : bits_ & ~bit_of(permission);
    }

    bool operator==(const Permissions&) const = default;

private:
    static std::uint32_t bit_of(Permission permission) { return 1U << static_cast<unsigned>(permission); }

    std::uint32_t bits_ = 0;
};

}  // namespace gomoku::proto

namespace gomoku {

template <>
inline constexpr auto names<proto::Permission> = std::to_array<Name<proto::Permission>>({
    {proto::Permission::undo, "undo"},
    {proto::Permission::draw, "draw"},
    {proto::Permission::rematch, "rematch"},
    {proto::Permission::pause, "pause"},
    {proto::Permission::answer, "answer"},
    {proto::Permission::withdraw, "withdraw"},
    {proto::Permission::resign, "resign"},
    {proto::Permission::abort, "abort"},
    {proto::Permission::resume, "resume"},
    {proto::Permission::claim, "claim"},
    {proto::Permission::unseat, "unseat"},
    {proto::Permission::sit, "sit"},
});

}  // namespace gomoku
