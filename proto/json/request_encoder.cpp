#include "proto/codec.hpp"
#include "proto/json/writing.hpp"

namespace gomoku::proto {
namespace {

using json::Output;

class RequestWriter {
public:
    explicit RequestWriter(Output& out) : out_(out) {}

    void operator()(const request::Ping& /*ping*/) { out_["type"] = "ping"; }
    void operator()(const request::Unseat& /*unseat*/) { out_["type"] = "unseat"; }
    void operator()(const request::LeaveLobby& /*leave*/) { out_["type"] = "leave_lobby"; }
    void operator()(const request::CancelSeek& /*cancel*/) { out_["type"] = "cancel_seek"; }
    void operator()(const request::SharePlayer& /*share*/) { out_["type"] = "share_player"; }
    void operator()(const request::Peek& peek) { out_ = {{"type", "peek"}, {"room", peek.room}}; }
    void operator()(const request::Chat& chat) { out_ = {{"type", "chat"}, {"text", chat.text}}; }
    void operator()(const request::Qr& qr) { out_ = {{"type", "qr"}, {"text", qr.text}}; }

    void operator()(const request::Hello& hello) {
        out_ = {{"type", "hello"}, {"protocol", protocol_version}};
        if (hello.name) out_["name"] = *hello.name;
        if (hello.device_code) out_["device_code"] = *hello.device_code;
        if (hello.token) out_["token"] = *hello.token;
        if (hello.access) out_["access"] = *hello.access;
        if (hello.bot) out_["bot"] = true;
    }

    void operator()(const request::Create& create) {
        out_ = {{"type", "create"}, {"settings", json::write_settings(create.settings)}};
        out_["color"] = name_of(create.color);
        if (create.computer) out_["computer"] = *create.computer;
        if (create.password) out_["settings"]["password"] = *create.password;
    }

    void operator()(const request::Seek& seek) {
        out_ = {{"type", "seek"}, {"settings", json::write_settings(seek.settings)}};
    }

    void operator()(const request::Join& join) {
        out_ = {{"type", "join"}, {"room", join.room}};
        if (join.as) out_["as"] = name_of(*join.as);
        if (join.password) out_["password"] = *join.password;
    }

    void operator()(const request::Leave& leave) {
        out_["type"] = "leave";
        if (leave.room) out_["room"] = *leave.room;
    }

    void operator()(const request::WatchLobby& watch) {
        out_["type"] = "watch_lobby";
        if (watch.cursor) out_["cursor"] = *watch.cursor;
        if (watch.live) out_["live"] = true;
        if (watch.mine) out_["mine"] = true;
    }

    void operator()(const request::Abort& abort) {
        out_["type"] = "abort";
        if (abort.game) out_["game"] = *abort.game;
    }

    void operator()(const request::Play& play) {
        std::visit(*this, play.action);
        if (play.turn) out_["turn"] = *play.turn;
        if (play.game) out_["game"] = *play.game;
    }

    void operator()(const Deed& deed) { out_ = json::write_deed(deed); }
    void operator()(const action::MakeOffer& offer) { out_ = {{"type", "offer"}, {"kind", name_of(offer.kind)}}; }
    void operator()(const action::Withdraw& /*withdraw*/) { out_["type"] = "withdraw"; }
    void operator()(const action::Resign& /*resign*/) { out_["type"] = "resign"; }
    void operator()(const action::Resume& /*resume*/) { out_["type"] = "resume"; }
    void operator()(const action::Claim& /*claim*/) { out_["type"] = "claim"; }

    void operator()(const action::Answer& answer) {
        out_ = {{"type", "answer"}, {"offer", answer.offer}, {"accept", answer.accept}};
    }

private:
    Output& out_;
};

}  // namespace

std::string encode_request(const Request& request, std::optional<RequestId> id) {
    Output out;
    std::visit(RequestWriter(out), request);
    if (id) out["id"] = *id;
    return json::dump(out);
}

}  // namespace gomoku::proto
