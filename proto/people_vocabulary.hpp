#pragma once

#include "proto/vocabulary.hpp"

namespace gomoku::proto {

/// Each may do all that the one before may.
enum class AccountRole : std::uint8_t { member, moderator, admin };

enum class Registration : std::uint8_t { open, approval, closed };

enum class ReportCause : std::uint8_t { chat, name, cheating, other };

/// What the log of moderation records.
enum class Act : std::uint8_t {
    mute,
    unmute,
    rename,
    ban,
    unban,
    close_report,
    close_room,
    delete_game,
    delete_tournament,
    delete_study,
    approve,
    set_role,
    create_account,
    reset_password,
    remove_account,
    create_class,
    set_class,
    delete_class,
    add_pupil,
    release_pupil,
    announce,
    backup
};

enum class AccountGroup : std::uint8_t { pending, staff };

enum class HappeningKind : std::uint8_t { arrival, registration, refused_login, game };

}  // namespace gomoku::proto

namespace gomoku {

template <>
inline constexpr auto names<proto::AccountRole> = std::to_array<Name<proto::AccountRole>>({
    {proto::AccountRole::member, "member"},
    {proto::AccountRole::moderator, "moderator"},
    {proto::AccountRole::admin, "admin"},
});

template <>
inline constexpr auto names<proto::Registration> = std::to_array<Name<proto::Registration>>({
    {proto::Registration::open, "open"},
    {proto::Registration::approval, "approval"},
    {proto::Registration::closed, "closed"},
});

template <>
inline constexpr auto names<proto::ReportCause> = std::to_array<Name<proto::ReportCause>>({
    {proto::ReportCause::chat, "chat"},
    {proto::ReportCause::name, "name"},
    {proto::ReportCause::cheating, "cheating"},
    {proto::ReportCause::other, "other"},
});

template <>
inline constexpr auto names<proto::Act> = std::to_array<Name<proto::Act>>({
    {proto::Act::mute, "mute"},
    {proto::Act::unmute, "unmute"},
    {proto::Act::rename, "rename"},
    {proto::Act::ban, "ban"},
    {proto::Act::unban, "unban"},
    {proto::Act::close_report, "close_report"},
    {proto::Act::close_room, "close_room"},
    {proto::Act::delete_game, "delete_game"},
    {proto::Act::delete_tournament, "delete_tournament"},
    {proto::Act::delete_study, "delete_study"},
    {proto::Act::approve, "approve"},
    {proto::Act::set_role, "set_role"},
    {proto::Act::create_account, "create_account"},
    {proto::Act::reset_password, "reset_password"},
    {proto::Act::remove_account, "remove_account"},
    {proto::Act::create_class, "create_class"},
    {proto::Act::set_class, "set_class"},
    {proto::Act::delete_class, "delete_class"},
    {proto::Act::add_pupil, "add_pupil"},
    {proto::Act::release_pupil, "release_pupil"},
    {proto::Act::announce, "announce"},
    {proto::Act::backup, "backup"},
});

template <>
inline constexpr auto names<proto::AccountGroup> = std::to_array<Name<proto::AccountGroup>>({
    {proto::AccountGroup::pending, "pending"},
    {proto::AccountGroup::staff, "staff"},
});

template <>
inline constexpr auto names<proto::HappeningKind> = std::to_array<Name<proto::HappeningKind>>({
    {proto::HappeningKind::arrival, "arrival"},
    {proto::HappeningKind::registration, "registration"},
    {proto::HappeningKind::refused_login, "refused_login"},
    {proto::HappeningKind::game, "game"},
});

}  // namespace gomoku
