#include "server/core/people/device_codes.hpp"

#include "proto/codes.hpp"

namespace gomoku::server {

std::string DeviceCodes::issue(const Handover& handover, Effects& effects, Instant now) {
    std::string code = proto::make_device_code(effects.random());
    while (by_code_.contains(code)) code = proto::make_device_code(effects.random());
    keep(code, handover, now);
    cluster_.spread(rumour::DeviceCodeIssued{code, handover.player, handover.token, handover.issued});
    return code;
}

std::optional<DeviceCodes::Handover> DeviceCodes::find(const std::string& typed_code, WallTime today) const {
    const auto code = proto::parse_device_code(typed_code);
    const auto found = code ? by_code_.find(*code) : by_code_.end();
    if (found == by_code_.end() || today >= found->second.issued + life) return std::nullopt;
    return found->second;
}

void DeviceCodes::use_up(PlayerId player) {
    const rumour::DeviceCodeUsed used{player};
    hear(used);
    cluster_.spread(used);
}

void DeviceCodes::hear(const rumour::DeviceCodeIssued& issued, Instant now) {
    if (!by_code_.contains(issued.code)) keep(issued.code, {issued.player, issued.token, {}, issued.issued}, now);
}

void DeviceCodes::hear(const rumour::DeviceCodeUsed& used) {
    const auto code = code_of_.find(used.player);
    if (code == code_of_.end()) return;
    if (const auto asker = by_code_.at(code->second).asker) journal_.send(*asker, serialise(proto::DeviceLinked{}));
    revoke(used.player);
}

void DeviceCodes::keep(const std::string& code, const Handover& handover, Instant now) {
    revoke(handover.player);
    code_of_.emplace(handover.player, code);
    expiries_.set(handover.player, now + life);
    by_code_.emplace(code, handover);
}

void DeviceCodes::revoke(PlayerId player) {
    if (const auto code = code_of_.extract(player)) by_code_.erase(code.mapped());
    expiries_.remove(player);
}

void DeviceCodes::run_due(Instant now) {
    while (const auto player = expiries_.take_due(now)) revoke(*player);
}

}  // namespace gomoku::server
