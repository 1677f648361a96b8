#pragma once

#include <QString>

#include "proto/message.hpp"

namespace gomoku::desktop {

/// What a server has last said of this player's name and rights.
struct Standing {
    QString name;
    std::optional<proto::AccountInfo> account;
    std::optional<proto::Open<proto::Registration>> registration;
    bool admits_guests = true;
    bool has_chat = false;
    bool has_study = false;  ///< An older server judges no positions, and its page has no lessons.

    /// False for an older server, which then knows no challenges, reports or lists of spectators either.
    bool has_accounts() const { return registration.has_value(); }

    /// An account that awaits approval counts as a guest.
    bool is_member() const { return account && !account->is_pending; }
    bool is_shut_out() const { return !admits_guests && !is_member(); }
    bool may_register() const {
        return has_accounts() && !account && registration != proto::Open(proto::Registration::closed);
    }

    std::optional<proto::ClassInfo> school_class() const { return account ? account->school_class : std::nullopt; }
};

}  // namespace gomoku::desktop
