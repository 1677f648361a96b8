#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/time.hpp"
#include "proto/people_vocabulary.hpp"

// What the messages about accounts, classes and moderation have in common.

namespace gomoku::proto {

/// A player, in a list.
struct Person {
    std::string id;
    std::string name;
    Open<PlayerKind> kind = PlayerKind::human;
    bool has_account = false;

    bool operator==(const Person&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("kind", self.kind);
        wire.optional("account", self.has_account);
    }
};

/// A ban or a mute.
struct Sanction {
    std::string reason;
    std::optional<WallTime> until;  ///< Nothing for ever.

    bool holds_at(WallTime time) const { return !until || time < *until; }

    bool operator==(const Sanction&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("reason", self.reason);
        wire.required("until_ms", self.until);
    }
};

struct ClassInfo {
    std::int64_t id = 0;
    std::string name;
    std::string teacher;  ///< Her name.
    bool is_kept_to_itself = false;
    bool chat = false;

    bool operator==(const ClassInfo&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("id", self.id);
        wire.required("name", self.name);
        wire.required("teacher", self.teacher);
        wire.required("kept_to_itself", self.is_kept_to_itself);
        wire.required("chat", self.chat);
    }
};

struct AccountInfo {
    std::string name;
    Open<AccountRole> role = AccountRole::member;
    bool is_pending = false;  ///< It awaits approval, and counts as a guest until then.
    bool teaches = false;
    std::optional<ClassInfo> school_class;  ///< A pupil's.

    bool operator==(const AccountInfo&) const = default;

    static void fields(auto& wire, auto& self) {
        wire.required("name", self.name);
        wire.required("role", self.role);
        wire.optional("pending", self.is_pending);
        wire.optional("teaches", self.teaches);
        wire.optional("class", self.school_class);
    }
};

}  // namespace gomoku::proto
