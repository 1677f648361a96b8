#include "server/core/people/device_codes.hpp"

#include "proto/codes.hpp"

namespace gomoku::server {

std::string DeviceCodes::issue(const Handover& handover, Effects& effects, Instant now) {
    revoke(handover.player);
    std::string code = proto::make_device_code(effects.random());
    while (by_code_.contains(code)) code = proto::make_device_code(effects.random());
    code_of_.emplace(handover.player, code);
    expiries_.set(handover.player, now + life);
    by_code_.emplace(code, handover);
    return code;
}

std::optional<DeviceCodes::Handover> DeviceCodes::find(const std::string& typed_code, WallTime today) const {
    const auto code = proto::parse_device_code(typed_code);
    const auto found = code ? by_code_.find(*code) : by_code_.end();
    if (found == by_code_.end() || today >= found->second.issued + life) return std::nullopt;
    return found->second;
}

void DeviceCodes::revoke(PlayerId player) {
    if (const auto code = code_of_.extract(player)) by_code_.erase(code.mapped());
    expiries_.remove(player);
}

void DeviceCodes::run_due(Instant now) {
    while (const auto player = expiries_.take_due(now)) revoke(*player);
}

}  // namespace gomoku::server
