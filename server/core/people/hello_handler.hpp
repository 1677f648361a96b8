#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

/// How a connection becomes a player: as a new one, by a token, or by a code from another device.
template <>
struct Handler<request::Hello> : Serving<request::Hello> {
    /// What the store says: who has the token or, for a newcomer, an id that nobody has.
    struct Found {
        std::optional<KnownPlayer> holder;
        PlayerId free_id{};
    };

    static constexpr Sender sender = Sender::stranger;

    Costs costs() const;
    std::optional<Work<Found>> job() const;
    Verdict serve(const Found& found) const;

private:
    std::optional<DeviceCodes::Handover> find_handover() const;
    Verdict greet_newcomer(PlayerId id) const;
    Verdict greet_by_device_code(const std::optional<KnownPlayer>& holder) const;
    Verdict greet_by_token(const std::optional<KnownPlayer>& holder, const std::string& token) const;
    void welcome(Player player, const std::string& token, const std::optional<KnownPlayer>& stored) const;
};

}  // namespace gomoku::server
