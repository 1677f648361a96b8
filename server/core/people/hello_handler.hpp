#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

/// How a connection becomes a player: as a new one, by a token, or by a code from another device.
template <>
struct Handler<request::Hello> : Serving<request::Hello> {
    static constexpr Sender sender = Sender::stranger;

    Costs costs() const;

    /// Finds the player who is meant or, for a newcomer, an id that nobody has.
    std::optional<Work<std::optional<KnownPlayer>>> job() const;

    Verdict serve(std::optional<KnownPlayer> found) const;

private:
    std::optional<DeviceCodes::Handover> find_handover() const;
    std::optional<std::string> given_token() const;
    Verdict check_player(const std::optional<KnownPlayer>& found) const;
    void welcome(const KnownPlayer& who) const;
};

}  // namespace gomoku::server
