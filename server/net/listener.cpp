#include "server/net/listener.hpp"

#include <stdexcept>
#include <utility>

#include <boost/asio/ip/v6_only.hpp>
#include <spdlog/spdlog.h>

namespace gomoku::server {
namespace {

using asio::ip::tcp;

/// Accepting again at once after running out of descriptors would spin.
constexpr auto retry_delay = std::chrono::milliseconds(100);

std::string explain(NetError error, const std::string& host, std::uint16_t port) {
    const std::string number = std::to_string(port);
    if (error == asio::error::address_in_use) return "port " + number + " is in use; choose another with --port";
    if (error == asio::error::access_denied) return "no permission to use port " + number + "; try one above 1023";
    return "cannot listen on " + (host.empty() ? "" : host + ", ") + "port " + number + ": " + error.message();
}

}  // namespace

Listener::Listener(asio::io_context& io, const std::string& host, std::uint16_t port, Handler handler)
    : acceptor_(io.get_executor()), retry_(io), handler_(std::move(handler)) {
    const NetError error = host.empty() ? listen_everywhere(port) : listen_on_host(host, port);
    if (error) throw std::runtime_error(explain(error, host, port));
    accept();
}

void Listener::close() {
    acceptor_.close();
}

NetError Listener::listen(const tcp::endpoint& endpoint) {
    try {
        acceptor_.close();
        acceptor_.open(endpoint.protocol());
        acceptor_.set_option(asio::socket_base::reuse_address(true));
        if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
        acceptor_.bind(endpoint);
        acceptor_.listen();
        return {};
    } catch (const boost::system::system_error& failure) {
        return failure.code();
    }
}

NetError Listener::listen_everywhere(std::uint16_t port) {
    const NetError error = listen({tcp::v6(), port});  // This socket takes IPv4 too.
    if (!error || error == asio::error::address_in_use) return error;
    return listen({tcp::v4(), port});
}

NetError Listener::listen_on_host(const std::string& host, std::uint16_t port) {
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    NetError error;
    tcp::resolver resolver(acceptor_.get_executor());
    const auto found = resolver.resolve(bracketed ? host.substr(1, host.size() - 2) : host, std::to_string(port),
                                        tcp::resolver::numeric_service, error);
    if (error) return error;
    // For a name such as localhost, IPv4 is the one that every client tries.
    for (const auto& entry : found) {
        if (entry.endpoint().address().is_v4()) return listen(entry.endpoint());
    }
    return listen(found.begin()->endpoint());
}

void Listener::accept() {
    acceptor_.async_accept([this](NetError error, Socket socket) { on_accepted(error, std::move(socket)); });
}

void Listener::on_accepted(NetError error, Socket socket) {
    if (!acceptor_.is_open()) return;
    const bool was_failing = std::exchange(failing_, error.failed());
    if (error) {
        if (!was_failing) spdlog::warn("cannot accept connections for now: {}", error.message());
        retry_.expires_after(retry_delay);
        retry_.async_wait([this](NetError) { accept(); });
        return;
    }
    // These fail only if the peer has gone already.
    socket.set_option(tcp::no_delay(true), error);
    if (!error) socket.non_blocking(true, error);
    if (!error) handler_(std::move(socket));
    accept();
}

}  // namespace gomoku::server
