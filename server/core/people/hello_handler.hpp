#pragma once

#include "server/core/handler.hpp"

namespace gomoku::server {

/// How a connection becomes a player: as a new one, by a token, by a code from another device, or by a password.
template <>
struct Handler<request::Hello> : Running<request::Hello, Rank::newcomer> {
    static constexpr Sender sender = Sender::stranger;

    Costs costs() const;
    Errand errand() const;
    Verdict conclude(ErrandResult& result) const;

private:
    bool is_newcomer() const { return !request.token && !request.device_code && !request.login && !request.recover; }
    std::optional<DeviceCodes::Handover> find_handover() const;
    Verdict check_access(std::optional<PlayerId> player) const;
    Errand link_device() const;
    Verdict check_entry(const ErrandResult& result) const;
    void welcome(const KnownPlayer& found, const std::string& token) const;
};

}  // namespace gomoku::server
