#include "server/net/http_session.hpp"

#include <chrono>
#include <optional>
#include <utility>

#include <boost/beast/core/basic_stream.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/connection.hpp"
#include "server/net/routes.hpp"

namespace gomoku::server {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;

constexpr auto exchange_time = std::chrono::seconds(10);  // For one request and its response.
constexpr std::uint32_t max_header_bytes = 16 * 1024;     // Browsers bring the cookies of the whole domain.
constexpr std::uint32_t max_body_bytes = 4 * 1024;

/// True if the peer sent something wrong, as against having gone or fallen silent.
bool is_bad_http(NetError error) {
    return error.category() == make_error_code(http::error::bad_method).category() &&
           error != http::error::end_of_stream && error != http::error::partial_message;
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
public:
    HttpSession(Socket socket, Switchboard& switchboard) : stream_(std::move(socket)), switchboard_(switchboard) {}

    void read() {
        parser_ = std::make_unique<Parser>();
        parser_->header_limit(max_header_bytes);
        parser_->body_limit(max_body_bytes);
        stream_.expires_after(exchange_time);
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
        const HttpRequest& request = parser_->get();
        const std::string_view target(request.target().data(), request.target().size());
        if (is_websocket_route(target) && beast::websocket::is_upgrade(request)) {
            start_websocket(stream_.release_socket(), request, switchboard_);
        } else if (request.method() == http::verb::get || request.method() == http::verb::head) {
            respond(route(target, switchboard_.lobby()), request.keep_alive());
        } else {
            respond({.status = 405, .body = "Only GET and HEAD are served.\n"}, request.keep_alive());
        }
    }

    void respond(HttpAnswer answer, bool keep_alive) {
        response_ = {};
        response_.result(answer.status);
        response_.set(http::field::server, "gomoku");
        response_.set(http::field::allow, "GET, HEAD");
        response_.set(http::field::cache_control, "no-store");
        response_.set(http::field::content_type, answer.content_type);
        response_.set("X-Content-Type-Options", "nosniff");
        response_.keep_alive(keep_alive);
        response_.content_length(answer.body.size());
        if (parser_->get().method() != http::verb::head) response_.body() = std::move(answer.body);

        http::async_write(stream_, response_, [self = shared_from_this(), keep_alive](NetError error, std::size_t) {
            if (!error && keep_alive) self->read();
        });
    }

    beast::basic_stream<asio::ip::tcp, Socket::executor_type> stream_;
    Switchboard& switchboard_;
    beast::flat_buffer incoming_;
    std::unique_ptr<Parser> parser_;  // A parser serves for one request only.
    http::response<http::string_body> response_;
};

}  // namespace

void start_http_session(Socket socket, Switchboard& switchboard) {
    std::make_shared<HttpSession>(std::move(socket), switchboard)->read();
}

}  // namespace gomoku::server
