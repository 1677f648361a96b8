#pragma once

#include "proto/error.hpp"
#include "server/core/base/player.hpp"

// Who may do what to whom, and who is seen by whom.

namespace gomoku::server {

/// True if the player has this role, or a higher one.
bool has_role(const Player& player, proto::AccountRole role);

inline bool is_staff(const Player& player) {
    return has_role(player, proto::AccountRole::moderator);
}

inline bool is_admin(const Player& player) {
    return has_role(player, proto::AccountRole::admin);
}

/// May make classes, or has some.
bool is_teacher(const Player& player);
bool is_teacher_of(const Player& teacher, const Player& pupil);

/// Null for anyone but a pupil.
const SchoolClass* class_of(const Player& player);
Circle circle_of(const Player& player);

/// A class has its pupils and its teacher. Everybody's circle has all who are not kept to a class.
bool belongs_to(const Player& player, Circle circle);

/// Whether the other's name may be shown. `viewer` is null for somebody unknown.
bool may_see(const Player* viewer, const Player& other);

/// Whether the actor has at least this role, and a higher one than the target. Admins reach each other.
bool outranks(const Player& actor, const Player& target, proto::AccountRole least);

bool has_blocked(const Player& player, PlayerId other);

inline bool is_either_blocked(const Player& one, const Player& other) {
    return has_blocked(one, other.id) || has_blocked(other, one.id);
}

/// False for a pupil whose teacher has switched chat off.
bool class_allows_chat(const Player& player);

// The refusals that follow from these.

inline proto::Error account_needed() {
    return {proto::ErrorCode::account_needed, "that needs an account, and one that is approved"};
}

inline proto::Error not_permitted() {
    return {proto::ErrorCode::not_permitted, "your role does not allow that"};
}

inline proto::Error kept_to_class() {
    return {proto::ErrorCode::kept_to_class, "a class that is kept to itself plays only among itself"};
}

inline proto::Error blocked_error() {
    return {proto::ErrorCode::blocked, "one of you has blocked the other"};
}

inline proto::Error muted_error(const proto::Sanction& mute) {
    return {.code = proto::ErrorCode::muted, .message = "you are muted", .sanction = mute};
}

inline proto::Error banned_error(const proto::Sanction& ban) {
    const std::string reason = ban.reason.empty() ? "" : ": " + ban.reason;
    return {.code = proto::ErrorCode::banned, .message = "this server's host has banned you" + reason, .sanction = ban};
}

}  // namespace gomoku::server
