#pragma once

#include "server/core/handler.hpp"

// Muting, renaming and banning.

namespace gomoku::server {

template <>
struct Handler<request::Mute> : Transacting<request::Mute, Rank::overseer> {
    static void run(const request::Mute& request, Ledger& ledger);
};

template <>
struct Handler<request::Unmute> : Transacting<request::Unmute, Rank::overseer> {
    static void run(const request::Unmute& request, Ledger& ledger);
};

template <>
struct Handler<request::Rename> : Transacting<request::Rename, Rank::overseer> {
    static void run(const request::Rename& request, Ledger& ledger);
};

template <>
struct Handler<request::Ban> : Transacting<request::Ban, Rank::moderator> {
    static void run(const request::Ban& request, Ledger& ledger);
};

template <>
struct Handler<request::Unban> : Transacting<request::Unban, Rank::moderator> {
    static void run(const request::Unban& request, Ledger& ledger);
};

template <>
struct Handler<request::BanAddress> : Running<request::BanAddress, Rank::admin> {
    Errand errand() const;
};

template <>
struct Handler<request::UnbanAddress> : Transacting<request::UnbanAddress, Rank::admin> {
    static void run(const request::UnbanAddress& request, Ledger& ledger);
};

template <>
struct Handler<request::ListSanctions> : Browsing<request::ListSanctions, Rank::moderator> {
    static void run(const request::ListSanctions& request, Ledger& ledger);
};

template <>
struct Handler<request::ListLog> : Browsing<request::ListLog, Rank::moderator> {
    static void run(const request::ListLog& request, Ledger& ledger);
};

/// The player whom the actor means, if the actor has this role and outranks them, or else is their teacher.
Player overseen_player(const std::string& who, proto::AccountRole least, const Ledger& ledger);

}  // namespace gomoku::server
