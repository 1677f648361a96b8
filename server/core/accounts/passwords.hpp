#pragma once

#include "server/core/handler.hpp"

// Making and checking the secrets of accounts.

namespace gomoku::server {

struct RecoveryCode {
    explicit RecoveryCode(Effects& effects);

    std::string text;
    SecretHash hash{};
};

/// Such as "ba4-ko7-ri2-mu9": 36 bits that a child can copy from a card, and that spell no word.
std::string make_password(Effects& effects);

/// Precondition: the step's lane is hashing.
std::string hash_password(const Ledger& ledger, const std::string& password);

/// What a transaction does for an account's owner.
using OwnersDeed = std::function<void(Ledger&, const Player& owner)>;
using DeedWithNewPassword = std::function<void(Ledger&, const Player& owner, const std::string& password_hash)>;

// Each takes its turn with the GuessGuard, and does the deed if the secret is that account's. An unknown name gets the
// same answer, as slowly.

Errand behind_password(const Call& call, const std::string& name, const std::string& password, const OwnersDeed& deed);
Errand behind_password(const Call& call, const request::ChangePassword& change, const DeedWithNewPassword& deed);
Errand behind_recovery_code(const Call& call, const request::Recovery& recovery, const DeedWithNewPassword& deed);

}  // namespace gomoku::server
