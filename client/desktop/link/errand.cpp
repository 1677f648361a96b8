#include "client/desktop/link/errand.hpp"

#include <QSysInfo>

#include "proto/codec.hpp"

namespace gomoku::desktop {
namespace {

/// A server makes guesses at a password wait their turn, and may read no ping meanwhile.
constexpr auto longest_wait_for_a_login = std::chrono::seconds(40);

}  // namespace

proto::request::Hello hello_to(const Archive& server) {
    const QString device = "Gomoku desktop on " + QSysInfo::prettyProductName().simplified();
    proto::request::Hello hello{.device = device.left(proto::max_device_label_length).trimmed().toStdString()};
    if (server.access_code) hello.access = server.access_code->toStdString();
    return hello;
}

Errand* Errand::sign_in(const Archive& server, const proto::request::Login& login, LinkTiming timing, QObject* parent) {
    proto::request::Hello hello = hello_to(server);
    hello.login = login;
    timing.silence_timeout += longest_wait_for_a_login;
    return new Errand(server, {hello}, timing, parent);
}

void Errand::sign_out(const Archive& server, const LinkTiming& timing, QObject* parent) {
    proto::request::Hello hello = hello_to(server);
    hello.token = server.token;
    new Errand(server, {hello, proto::request::Logout{}}, timing, parent);
}

Errand::Errand(const Archive& server, std::vector<proto::Request> requests, const LinkTiming& timing, QObject* parent)
    : QObject(parent), socket_(timing), requests_(std::move(requests)) {
    connect(&socket_, &ReconnectingSocket::opened, this, [this] {
        served_ = 0;
        send_next();
    });
    connect(&socket_, &ReconnectingSocket::received, this, &Errand::receive);
    connect(&socket_, &ReconnectingSocket::failed, this, [this](LinkFailure failure) { emit failed(failure); });
    socket_.open(server.server.socket_url());
}

void Errand::abandon() {
    disconnect();
    socket_.close();
    deleteLater();
}

void Errand::send_next() {
    if (served_ == requests_.size()) {
        abandon();
    } else {
        socket_.send(proto::encode_request(requests_[served_], static_cast<proto::RequestId>(served_)));
    }
}

void Errand::receive(const std::string& text) {
    const auto decoded = proto::decode_message(text);
    const auto* message = std::get_if<proto::Message>(&decoded);
    if (const auto* welcome = std::get_if<proto::Welcome>(message)) emit welcomed(*welcome);
    if (const auto* reply = std::get_if<proto::Reply>(message)) take(*reply);
}

void Errand::take(const proto::Reply& reply) {
    if (!reply.error) {
        ++served_;
        send_next();
        return;
    }
    if (is_temporary(*reply.error)) {
        const QSignalBlocker quiet(socket_);
        socket_.fail(LinkFailure::lost);
    } else {
        socket_.close();
        deleteLater();
    }
    emit failed(*reply.error);
}

}  // namespace gomoku::desktop
