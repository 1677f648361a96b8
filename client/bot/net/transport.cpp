#include "client/bot/net/transport.hpp"

#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>

namespace gomoku::bot {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// Each pending operation holds it, so it may outlive its Transport.
class Transport::Wire : public std::enable_shared_from_this<Wire> {
public:
    Wire(asio::io_context& context, Endpoint endpoint)
        : endpoint_(std::move(endpoint)), resolver_(context), socket_(context) {}

    void connect(OnConnect done) {
        const auto on_addresses = [self = shared_from_this(), done = std::move(done)](
                                      error_code error, const tcp::resolver::results_type& addresses) {
            if (error || self->is_closed_) {
                done(error.message());
            } else {
                self->dial(addresses, done);
            }
        };
        resolver_.async_resolve(endpoint_.url.host, std::to_string(endpoint_.url.port), on_addresses);
    }

    void close() {
        is_closed_ = true;
        try {
            socket_.close();
        } catch (const boost::system::system_error&) {
            return;  // The descriptor is closed all the same.
        }
    }

    void read(asio::mutable_buffer space, OnTransfer done) {
        if (tls_) {
            tls_->async_read_some(space, holding_self(std::move(done)));
        } else {
            socket_.async_read_some(space, holding_self(std::move(done)));
        }
    }

    void write(std::string bytes, OnTransfer done) {
        outgoing_ = std::move(bytes);
        if (tls_) {
            tls_->async_write_some(asio::buffer(outgoing_), holding_self(std::move(done)));
        } else {
            socket_.async_write_some(asio::buffer(outgoing_), holding_self(std::move(done)));
        }
    }

private:
    OnTransfer holding_self(OnTransfer done) {
        return [self = shared_from_this(), done = std::move(done)](error_code error, std::size_t size) {
            done(error, size);
        };
    }

    void dial(const tcp::resolver::results_type& addresses, const OnConnect& done) {
        asio::async_connect(socket_, addresses, [self = shared_from_this(), done](error_code error, const auto&) {
            if (!error) error = self->send_without_delay();
            if (error) {
                done(error.message());
            } else if (self->endpoint_.url.secure) {
                self->secure(done);
            } else {
                done(std::nullopt);
            }
        });
    }

    error_code send_without_delay() {
        try {
            socket_.set_option(tcp::no_delay(true));
            return {};
        } catch (const boost::system::system_error& failure) {
            return failure.code();
        }
    }

    void secure(const OnConnect& done) {
        try {
            set_up_tls();
        } catch (const std::runtime_error& failure) {
            done(std::string("cannot set up TLS: ") + failure.what());
            return;
        }
        tls_->async_handshake(asio::ssl::stream_base::client, [self = shared_from_this(), done](error_code error) {
            const long verdict = SSL_get_verify_result(self->tls_->native_handle());
            if (verdict != X509_V_OK) {
                done(std::string("its certificate is refused: ") + X509_verify_cert_error_string(verdict));
            } else {
                done(error ? std::optional("the TLS handshake failed: " + error.message()) : std::nullopt);
            }
        });
    }

    void set_up_tls() {
        asio::ssl::context& context = tls_context_.emplace(asio::ssl::context::tls_client);
        context.set_options(asio::ssl::context::no_tlsv1 | asio::ssl::context::no_tlsv1_1);
        context.set_verify_mode(asio::ssl::verify_peer);
        if (!endpoint_.ca_file) {
            context.set_default_verify_paths();
        } else if (SSL_CTX_load_verify_locations(context.native_handle(), endpoint_.ca_file->c_str(), nullptr) != 1) {
            throw std::runtime_error("cannot read the certificates in " + *endpoint_.ca_file);
        }

        SSL* const session = tls_.emplace(socket_, context).native_handle();
        const char* const host = endpoint_.url.host.c_str();
        if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), host) == 1) return;  // SNI takes no addresses.
        if (SSL_set1_host(session, host) != 1 || SSL_set_tlsext_host_name(session, host) != 1) {
            throw std::runtime_error("the host's name is not valid");
        }
    }

    Endpoint endpoint_;
    tcp::resolver resolver_;
    tcp::socket socket_;
    std::optional<asio::ssl::context> tls_context_;
    std::optional<asio::ssl::stream<tcp::socket&>> tls_;
    std::string outgoing_;
    bool is_closed_ = false;
};

Transport::Transport(asio::io_context& context, Endpoint endpoint)
    : executor_(context.get_executor()), wire_(std::make_shared<Wire>(context, std::move(endpoint))) {}

void Transport::connect(OnConnect done) {
    wire_->connect(std::move(done));
}

void Transport::close() {
    wire_->close();
}

void Transport::read(asio::mutable_buffer space, OnTransfer done) {
    wire_->read(space, std::move(done));
}

void Transport::write(std::string bytes, OnTransfer done) {
    wire_->write(std::move(bytes), std::move(done));
}

}  // namespace gomoku::bot
