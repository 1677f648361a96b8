#include "server/net/http/http_session.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <boost/asio/write.hpp>
#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "proto/wire.hpp"
#include "server/net/ws/websocket.hpp"

namespace gomoku::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

/// For each piece of a long body, so that any size can be fetched over a slow line.
constexpr Duration piece_time = std::chrono::minutes(1);

/// Nothing inline, nothing from elsewhere, and no text that becomes markup.
std::string content_security_policy(const std::string& socket_sources) {
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' " +
           socket_sources +
           "; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
           "require-trusted-types-for 'script'";
}

/// True if the peer sent something wrong, as against having gone or fallen silent.
bool is_bad_http(NetError error) {
    return error.category() == make_error_code(http::error::bad_method).category() &&
           error != http::error::end_of_stream && error != http::error::partial_message;
}

bool accepts_gzip(const HttpRequest& request) {
    const auto is_refusal = [](const auto& parameter) {
        return beast::iequals(parameter.first, "q") && parameter.second.find_first_not_of("0.") == std::string::npos;
    };
    for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
        // NOLINTNEXTLINE(modernize-use-ranges): Beast's list is no std::ranges::range.
        if (beast::iequals(coding, "gzip")) return std::none_of(parameters.begin(), parameters.end(), is_refusal);
    }
    return false;
}

WebRequest describe(const HttpRequest& request, const IpAddress& peer) {
    WebRequest web{
        .peer = peer, .target = std::string(request.target()), .host = std::string(request[http::field::host])};
    web.authorization = std::string(request[http::field::authorization]);
    web.token = std::string(request[proto::token_header]);
    web.accepts_gzip = accepts_gzip(request);
    if (request.count(http::field::origin) > 0) web.origin = std::string(request[http::field::origin]);
    for (auto [header, end] = request.equal_range("X-Forwarded-For"); header != end; ++header) {
        web.forwarded_for += (web.forwarded_for.empty() ? "" : ",") + std::string(header->value());
    }
    for (const char* name :
         {"X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP", "Forwarded", "Via"}) {
        if (request.count(name) > 0) web.forwarded = true;
    }
    return web;
}

http::response<http::string_body> make_response(HttpAnswer answer, const HttpRequest& request,
                                                const WebPolicy& policy) {
    http::response<http::string_body> response;
    response.set(http::field::server, "gomoku");
    if (answer.caching == Caching::for_good) {
        // One of the page's many small files, which the headers of a document would outweigh.
        response.set(http::field::cache_control, "max-age=31536000, immutable");
        response.set("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'");
    } else {
        response.set(http::field::allow, "GET, HEAD");
        response.set(http::field::cache_control, answer.caching == Caching::never ? "no-store" : "no-cache");
        response.set("Content-Security-Policy",
                     content_security_policy(policy.socket_sources(std::string(request[http::field::host]))));
        response.set("Referrer-Policy", "no-referrer");  // An invite can hold the access code.
    }
    if (answer.caching != Caching::never) response.set(http::field::vary, "Accept-Encoding");
    response.set("X-Content-Type-Options", "nosniff");
    if (!answer.etag.empty()) response.set(http::field::etag, answer.etag);
    if (!answer.etag.empty() && std::string(request[http::field::if_none_match]).ends_with(answer.etag)) {
        response.result(http::status::not_modified);
        return response;
    }
    response.result(answer.status);
    response.set(http::field::content_type, answer.content_type);
    if (answer.is_gzipped) response.set(http::field::content_encoding, "gzip");
    if (!answer.file_name.empty()) {
        response.set(http::field::content_disposition, "attachment; filename=\"" + answer.file_name + '"');
    }
    response.content_length(answer.body.size());
    if (request.method() != http::verb::head) response.body() = std::move(answer.body);
    return response;
}

/// Spends nothing on the socket: one write, which a new socket's buffer always takes, and no waiting for the request.
void turn_away(Socket& socket, const std::string& status) {
    NetError ignored;
    socket.write_some(asio::buffer("HTTP/1.1 " + status + "\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"),
                      ignored);
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    HttpSession(Socket socket, const IpAddress& peer, ConnectionCounter::Ticket ticket, Switchboard& switchboard)
        : stream_(std::move(socket)), peer_(peer), ticket_(std::move(ticket)), switchboard_(switchboard) {}

    void read() {
        const Limits& limits = switchboard_.limits();
        parser_ = std::make_unique<Parser>();
        parser_->header_limit(static_cast<std::uint32_t>(limits.http_bytes));
        parser_->body_limit(limits.http_bytes);
        stream_.expires_after(limits.http_time);
        http::async_read(stream_, incoming_, *parser_,
                         [self = shared_from_this()](NetError error, std::size_t) { self->on_read(error); });
    }

private:
    using Parser = http::request_parser<http::string_body>;

    void on_read(NetError error) {
        if (error) {
            if (is_bad_http(error)) respond({.status = 400, .body = "Bad request: " + error.message() + "\n"}, false);
            return;
        }
        const WebRequest web = describe(parser_->get(), peer_);
        const std::string address = household_of(switchboard_.policy().client_of(web));
        if (Pacer* const pacer = switchboard_.pacer(SocketKind::http)) {
            pacer->run(
                address, [self = shared_from_this(), web, address] { self->dispatch(web, address); },
                [] { return false; });
        } else {
            dispatch(web, address);
        }
    }

    void dispatch(const WebRequest& web, const std::string& address) {
        const HttpRequest& request = parser_->get();
        const WebPolicy& policy = switchboard_.policy();
        const bool wants_websocket = web.path() == websocket_path && beast::websocket::is_upgrade(request);
        if (!ticket_.assign(address, wants_websocket ? SocketKind::websocket : SocketKind::http)) {
            respond({.status = 429, .body = "Too many connections from your address.\n"}, false);
        } else if (wants_websocket && !policy.allows_origin(web)) {
            respond({.status = 403, .body = "Pages of that origin may not connect; see --allow-origin.\n"}, false);
        } else if (wants_websocket) {
            start_websocket(stream_.release_socket(), request, std::move(ticket_), switchboard_);
        } else if (request.method() == http::verb::get || request.method() == http::verb::head) {
            switchboard_.serve(web, [self = shared_from_this(), keep_alive = request.keep_alive()](HttpAnswer answer) {
                self->respond(std::move(answer), keep_alive);
            });
        } else {
            respond({.status = 405, .body = "Only GET and HEAD are served.\n"}, request.keep_alive());
        }
    }

    void respond(HttpAnswer answer, bool keep_alive) {
        std::optional<LongBody> long_body = std::exchange(answer.long_body, {});
        response_ = make_response(std::move(answer), parser_->get(), switchboard_.policy());
        keep_alive = keep_alive && !long_body;
        response_.keep_alive(keep_alive);
        if (long_body) response_.content_length(long_body->size);
        if (long_body && parser_->get().method() == http::verb::get) {
            send_piece(std::make_shared<const LongBody>(std::move(*long_body)), 0);
            return;
        }
        stream_.expires_after(switchboard_.limits().http_time);
        http::async_write(stream_, response_, [self = shared_from_this(), keep_alive](NetError error, std::size_t) {
            if (!error && keep_alive) self->read();
        });
    }

    /// The first goes with the headers. After the last, or a failure, the socket closes.
    void send_piece(const std::shared_ptr<const LongBody>& body, std::uint64_t offset) {
        body->read(offset, [self = shared_from_this(), body, offset](std::string piece) {
            if (piece.empty()) return;
            const auto go_on = [self, body, sent = offset + piece.size()](NetError error, std::size_t) {
                if (!error && sent < body->size) self->send_piece(body, sent);
            };
            self->response_.body() = std::move(piece);
            self->stream_.expires_after(piece_time);
            if (offset == 0) {
                http::async_write(self->stream_, self->response_, go_on);
            } else {
                asio::async_write(self->stream_, asio::buffer(self->response_.body()), go_on);
            }
        });
    }

    beast::basic_stream<asio::ip::tcp, Socket::executor_type> stream_;
    IpAddress peer_;
    ConnectionCounter::Ticket ticket_;
    Switchboard& switchboard_;
    beast::flat_buffer incoming_;
    std::unique_ptr<Parser> parser_;  // A parser serves for one request only.
    http::response<http::string_body> response_;
};

}  // namespace

void start_http_session(Socket socket, Switchboard& switchboard) {
    NetError gone;
    const auto peer = parse_ip_address(socket.remote_endpoint(gone).address().to_string());
    if (gone || !peer) return;

    // Who is behind a trusted proxy is known only from its request.
    auto ticket = switchboard.counter().admit();
    if (!ticket) {
        turn_away(socket, "503 Service Unavailable");
    } else if (!switchboard.policy().is_trusted_proxy(*peer) &&
               !ticket->assign(household_of(*peer), SocketKind::http)) {
        turn_away(socket, "429 Too Many Requests");
    } else {
        std::make_shared<HttpSession>(std::move(socket), *peer, std::move(*ticket), switchboard)->read();
    }
}

}  // namespace gomoku::server
