#include "server/core/base/authority.hpp"

namespace gomoku::server {

bool has_role(const Player& player, proto::AccountRole role) {
    return player.is_member() && player.account()->role >= role;
}

bool is_teacher(const Player& player) {
    return is_admin(player) || (player.is_member() && (player.account()->teaches || !player.account()->taught.empty()));
}

bool is_teacher_of(const Player& teacher, const Player& pupil) {
    const SchoolClass* school_class = class_of(pupil);
    return school_class != nullptr && school_class->teacher == teacher.id;
}

const SchoolClass* class_of(const Player& player) {
    const Account* account = player.account();
    return account != nullptr && account->school_class ? &*account->school_class : nullptr;
}

Circle circle_of(const Player& player) {
    const SchoolClass* school_class = class_of(player);
    return school_class != nullptr && school_class->is_kept_to_itself ? Circle(school_class->id) : std::nullopt;
}

bool belongs_to(const Player& player, Circle circle) {
    if (!circle) return !circle_of(player);
    if (const SchoolClass* school_class = class_of(player)) return school_class->id == circle;
    return player.is_member() && player.account()->taught.contains(*circle);
}

bool may_see(const Player* viewer, const Player& other) {
    const Circle circle = circle_of(other);
    return !circle || (viewer != nullptr && (is_staff(*viewer) || belongs_to(*viewer, circle)));
}

bool outranks(const Player& actor, const Player& target, proto::AccountRole least) {
    return has_role(actor, least) && (is_admin(actor) || !has_role(target, actor.account()->role));
}

bool has_blocked(const Player& player, PlayerId other) {
    return player.account() != nullptr && player.account()->blocked.contains(other);
}

bool class_allows_chat(const Player& player) {
    const SchoolClass* school_class = class_of(player);
    return school_class == nullptr || school_class->chat;
}

}  // namespace gomoku::server
