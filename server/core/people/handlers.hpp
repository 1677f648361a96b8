#pragma once

#include "server/core/handler.hpp"
#include "server/core/people/qr_code.hpp"

namespace gomoku::server {

template <>
struct Handler<request::Ping> : Serving<request::Ping> {
    static constexpr Sender sender = Sender::anyone;

    static Verdict serve() { return std::nullopt; }
};

template <>
struct Handler<request::SharePlayer> : Serving<request::SharePlayer> {
    static constexpr Sender sender = Sender::player;

    Verdict serve() const {
        const DeviceCodes::Handover handover{me(), caller.token, caller.connection, realm.effects.wall_time()};
        send(proto::DeviceCode{realm.device_codes.issue(handover, realm.effects, now), DeviceCodes::life});
        return std::nullopt;
    }
};

template <>
struct Handler<request::Qr> : Serving<request::Qr> {
    static constexpr Sender sender = Sender::player;

    static Costs costs() { return {{quota::qr_codes}}; }

    std::optional<Work<SharedText>> job() const {
        return {{Lane::drawing, [text = request.text](Workbench&) { return serialise(draw_qr_code(text)); }}};
    }

    Verdict serve(const SharedText& message) const {
        realm.journal.send_unrevealing(caller.connection, message);
        return std::nullopt;
    }
};

}  // namespace gomoku::server
