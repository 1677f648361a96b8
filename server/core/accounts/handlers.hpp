#pragma once

#include "server/core/handler.hpp"

// The requests about my own account.

namespace gomoku::server {

/// It costs nothing, so that whoever has stolen a token cannot use up the owner's means of ending it.
template <typename Request, Rank Least>
struct Securing : Running<Request, Least> {
    static Costs costs() { return {}; }
};

template <>
struct Handler<request::Register> : Running<request::Register, Rank::newcomer> {
    static Costs costs() { return {{quota::new_accounts}, {quota::account_changes, Cost::always}}; }
    Errand errand() const;
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::ClaimAdmin> : Running<request::ClaimAdmin, Rank::account> {
    Errand errand() const;
};

template <>
struct Handler<request::Logout> : Securing<request::Logout, Rank::newcomer> {
    Errand errand() const;
};

template <>
struct Handler<request::ChangePassword> : Securing<request::ChangePassword, Rank::account> {
    Errand errand() const;
};

template <>
struct Handler<request::RenewRecoveryCode> : Running<request::RenewRecoveryCode, Rank::account> {
    Errand errand() const;
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::DeleteAccount> : Running<request::DeleteAccount, Rank::account> {
    Errand errand() const;
};

template <>
struct Handler<request::GetAccount> : Browsing<request::GetAccount, Rank::account> {
    static void run(const request::GetAccount& request, Ledger& ledger);
    Verdict conclude(ErrandResult& result) const;
};

template <>
struct Handler<request::EndDevice> : Securing<request::EndDevice, Rank::account> {
    Errand errand() const;
};

template <>
struct Handler<request::MakeEngineToken> : Running<request::MakeEngineToken, Rank::member> {
    static constexpr std::size_t most_engines = 10;

    Errand errand() const;
};

template <>
struct Handler<request::Block> : Transacting<request::Block, Rank::member> {
    static constexpr std::size_t most_blocks = 500;

    static void run(const request::Block& request, Ledger& ledger);
};

template <>
struct Handler<request::Unblock> : Transacting<request::Unblock, Rank::member> {
    static void run(const request::Unblock& request, Ledger& ledger);
};

/// No device is marked as online or current.
proto::AccountDetails details_of(const Player& player, Store& store, WallTime today);

}  // namespace gomoku::server
