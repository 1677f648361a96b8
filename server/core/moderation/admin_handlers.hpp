#pragma once

#include "server/core/handler.hpp"

// What the admin page asks for, besides reports and sanctions.

namespace gomoku::server {

// The server: in server_handlers.cpp.

template <>
struct Handler<request::ListPresent> : Serving<request::ListPresent> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::moderator;

    Verdict serve() const;
};

template <>
struct Handler<request::ListRooms> : Serving<request::ListRooms> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::moderator;

    Verdict serve() const;
};

template <>
struct Handler<request::ListActivity> : Serving<request::ListActivity> {
    static constexpr Sender sender = Sender::player;
    static constexpr Rank rank = Rank::admin;

    Verdict serve() const;
};

template <>
struct Handler<request::CloseRoom> : Running<request::CloseRoom, Rank::moderator> {
    Errand errand() const;
};

template <>
struct Handler<request::DeleteGame> : Transacting<request::DeleteGame, Rank::admin> {
    static void run(const request::DeleteGame& request, Ledger& ledger);
};

template <>
struct Handler<request::Announce> : Transacting<request::Announce, Rank::admin> {
    static void run(const request::Announce& request, Ledger& ledger);
};

template <>
struct Handler<request::MakeBackup> : Running<request::MakeBackup, Rank::admin> {
    Errand errand() const;
};

// Accounts: in account_handlers.cpp.

template <>
struct Handler<request::ListAccounts> : Browsing<request::ListAccounts, Rank::moderator> {
    static void run(const request::ListAccounts& request, Ledger& ledger);
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::CreateAccount> : Running<request::CreateAccount, Rank::admin> {
    Errand errand() const;
};

template <>
struct Handler<request::Approve> : Transacting<request::Approve, Rank::moderator> {
    static void run(const request::Approve& request, Ledger& ledger);
};

template <>
struct Handler<request::SetRole> : Transacting<request::SetRole, Rank::admin> {
    static void run(const request::SetRole& request, Ledger& ledger);
};

template <>
struct Handler<request::ResetPassword> : Running<request::ResetPassword, Rank::overseer> {
    Errand errand() const;
};

/// Any member may remove an engine of their own.
template <>
struct Handler<request::RemoveAccount> : Transacting<request::RemoveAccount, Rank::member_or_host> {
    static void run(const request::RemoveAccount& request, Ledger& ledger);
};

}  // namespace gomoku::server
