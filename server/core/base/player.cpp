#include "server/core/base/player.hpp"

#include <cmath>
#include <limits>

namespace gomoku::server {

const Player& the_host() {
    static const Player host{
        .id = PlayerId{std::numeric_limits<std::int64_t>::min()},
        .name = "host",
        .standing = std::make_shared<const Standing>(Standing{Account{.role = proto::AccountRole::admin}})};
    return host;
}

proto::Person person_of(const Player& player) {
    return {to_string(player.id), player.name, player.kind, player.is_member()};
}

proto::ClassInfo info_of(const SchoolClass& school_class) {
    return {static_cast<std::int64_t>(school_class.id), school_class.name, school_class.teacher_name,
            school_class.is_kept_to_itself, school_class.chat};
}

std::optional<proto::AccountInfo> account_info_of(const Player& player) {
    const Account* account = player.account();
    if (account == nullptr) return std::nullopt;
    proto::AccountInfo info{player.name, account->role, account->is_pending,
                            account->teaches || account->role == proto::AccountRole::admin};
    if (account->school_class) info.school_class = info_of(*account->school_class);
    return info;
}

proto::RatingInfo info_of(const RatingRecord& record, WallTime time) {
    const auto to_hundredths = [](double number) { return std::round(number * 100) / 100; };
    const rating::Rating current = record.at(time);
    return {to_hundredths(current.value), to_hundredths(current.deviation), record.games,
            rating::is_provisional(current)};
}

}  // namespace gomoku::server
