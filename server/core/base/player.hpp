#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>

#include "common/rating/glicko.hpp"
#include "proto/players.hpp"
#include "server/core/base/player_id.hpp"

namespace gomoku::server {

enum class ClassId : std::int64_t {};

/// Those who play and see each other: a class that is kept to itself, or else everybody.
using Circle = std::optional<ClassId>;

struct SchoolClass {
    ClassId id{};
    std::string name;
    PlayerId teacher{};
    std::string teacher_name;
    bool is_kept_to_itself = true;
    bool chat = true;
};

/// A rating as its last game left it.
struct RatingRecord {
    rating::Rating rating;
    int games = 0;
    WallTime played;

    rating::Rating at(WallTime time) const { return games == 0 ? rating : rating::after_idling(rating, time - played); }
};

struct Account {
    proto::AccountRole role = proto::AccountRole::member;
    bool is_pending = false;
    bool teaches = false;
    std::optional<PlayerId> owner;  ///< Whoever made this engine's account.
    std::optional<SchoolClass> school_class;
    WallTime made;
    std::optional<WallTime> seen;  ///< Its last hello.

    std::set<ClassId> taught;
    std::set<PlayerId> blocked;
    std::map<Rule, RatingRecord> ratings;

    RatingRecord rating_in(Rule rule) const { return ratings.contains(rule) ? ratings.at(rule) : RatingRecord{}; }
};

/// What the store held for and against a player when it was read. The sanctions may have run out.
struct Standing {
    std::optional<Account> account;
    std::optional<proto::Sanction> mute;
    std::optional<proto::Sanction> ban;
    WallTime name_fixed_until;  ///< Until then no hello changes the name.
};

struct Player {
    PlayerId id{};
    std::string name;
    proto::PlayerKind kind = proto::PlayerKind::human;
    std::shared_ptr<const Standing> standing;  ///< Null for most guests.

    /// Null for a guest. One that is pending is given, but makes nobody a member.
    const Account* account() const { return standing && standing->account ? &*standing->account : nullptr; }
    bool is_member() const { return account() != nullptr && !account()->is_pending; }
    bool has_fixed_name(WallTime time) const { return standing && time < standing->name_fixed_until; }

    std::optional<proto::Sanction> mute_at(WallTime time) const { return in_force(&Standing::mute, time); }
    std::optional<proto::Sanction> ban_at(WallTime time) const { return in_force(&Standing::ban, time); }

    /// For a copy of this player: takes the stored standing, and the name unless that is the player's to choose.
    void follow(const Player& stored, WallTime time) {
        standing = stored.standing;
        if (has_fixed_name(time)) name = stored.name;
        if (account() != nullptr) kind = stored.kind;
    }

    bool operator==(const Player& other) const { return id == other.id && name == other.name && kind == other.kind; }

private:
    std::optional<proto::Sanction> in_force(std::optional<proto::Sanction> Standing::* which, WallTime time) const {
        return standing && *standing.*which && (*standing.*which)->holds_at(time) ? *standing.*which : std::nullopt;
    }
};

inline Player computer_of_level(int level) {
    return {.id = id_of_level(level), .name = "Computer", .kind = proto::PlayerKind::computer};
}

/// What the games of a deleted account are left with.
inline constexpr std::string_view anonymous_name = "Anonymous";

/// What outsiders see of a pupil whose class is kept to itself.
inline constexpr std::string_view hidden_pupil_name = "Pupil";

/// Whoever gives commands on the server's machine: an admin who is in no store and no room.
const Player& the_host();

inline bool is_host(const Player& player) {
    return player.id == the_host().id;
}

// As messages have them.
proto::Person person_of(const Player& player);
proto::ClassInfo info_of(const SchoolClass& school_class);
std::optional<proto::AccountInfo> account_info_of(const Player& player);
proto::RatingInfo info_of(const RatingRecord& record, WallTime time);

}  // namespace gomoku::server
