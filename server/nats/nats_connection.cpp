#include "server/nats/nats_connection.hpp"

#include <fstream>
#include <sstream>
#include <stdexcept>

#include <spdlog/fmt/fmt.h>

namespace gomoku::server {
namespace {

constexpr int connect_timeout_ms = 2000;
constexpr int write_timeout_ms = 2000;
constexpr int flush_timeout_ms = 500;
constexpr int ping_interval_ms = 1000;
constexpr int max_unanswered_pings = 3;
constexpr int max_waiting_messages = 65'536;
constexpr int max_waiting_bytes = 64 << 20;
constexpr std::size_t max_spent_messages = 64;
constexpr std::size_t max_spent_bytes = 1 << 20;

using Options = std::unique_ptr<natsOptions, decltype(&natsOptions_Destroy)>;

std::string reason_for(natsStatus status) {
    // Here libnats would quote the URL's bad part, which may be a password.
    if (status == NATS_INVALID_ARG)
        return "a URL must be like nats://USER:PASSWORD@HOST:PORT, with commas only between URLs";
    if (status == NATS_NO_SERVER || status == NATS_TIMEOUT) return "no server answers at that address";
    if (status == NATS_SECURE_CONNECTION_WANTED) return "TLS was asked for, and the server does not require it";
    if (status == NATS_CONNECTION_AUTH_FAILED) return "the server refused the password, token or credentials";

    natsStatus last = NATS_OK;
    const char* const detail = nats_GetLastError(&last);
    if (!detail || last != status) return natsStatus_GetText(status);
    std::string_view text = detail;
    constexpr std::string_view end_of_place = "): ";  // It begins with a place in libnats's source.
    if (const auto at = text.find(end_of_place); at != std::string_view::npos)
        text.remove_prefix(at + end_of_place.size());
    return std::string(text.substr(0, text.find_first_of("\r\n")));
}

void check(natsStatus status) {
    if (status != NATS_OK) throw std::runtime_error(reason_for(status));
}

/// Returns whether any of them asks for TLS, which libnats does not tell from the scheme.
bool set_urls(natsOptions* options, const std::string& list) {
    // libnats puts a password into JSON as it is.
    if (list.find_first_of("\"\\") != std::string::npos) throw std::runtime_error("a URL can hold no \" and no \\");
    std::vector<std::string> urls;
    std::istringstream stream(list);
    for (std::string url; std::getline(stream >> std::ws, url, ',');) urls.push_back(url);
    if (urls.empty()) throw std::runtime_error("no URL is given");

    bool secure = false;
    std::vector<const char*> pointers;
    for (const std::string& url : urls) {
        const bool tls = url.starts_with("tls://");
        if (!tls && !url.starts_with("nats://")) throw std::runtime_error("each URL must begin with nats:// or tls://");
        secure = secure || tls;
        pointers.push_back(url.c_str());
    }
    check(natsOptions_SetServers(options, pointers.data(), static_cast<int>(pointers.size())));
    return secure;
}

/// The files are read for each connection, so renewed ones need no restart.
Options options_for(const NatsConfig& config) {
    for (const auto& file : {config.credentials, config.authority, config.certificate, config.key})
        if (!file.empty() && !std::ifstream(file)) throw std::runtime_error(file.string() + " cannot be read");
    if (config.certificate.empty() != config.key.empty())
        throw std::runtime_error("a certificate and its key must be given together");

    natsOptions* options = nullptr;
    check(natsOptions_Create(&options));
    Options owner(options, natsOptions_Destroy);
    const bool by_scheme = set_urls(options, config.urls);
    check(natsOptions_SetSecure(options, by_scheme || !config.authority.empty() || !config.certificate.empty()));
    if (!config.authority.empty()) check(natsOptions_LoadCATrustedCertificates(options, config.authority.c_str()));
    if (!config.certificate.empty())
        check(natsOptions_LoadCertificatesChain(options, config.certificate.c_str(), config.key.c_str()));
    if (!config.credentials.empty())
        check(natsOptions_SetUserCredentialsFromFiles(options, config.credentials.c_str(), nullptr));

    check(natsOptions_SetName(options, "gomoku-server"));
    check(natsOptions_SetAllowReconnect(options, false));
    check(natsOptions_SetTimeout(options, connect_timeout_ms));
    check(natsOptions_SetWriteDeadline(options, write_timeout_ms));
    check(natsOptions_SetPingInterval(options, ping_interval_ms));
    check(natsOptions_SetMaxPingsOut(options, max_unanswered_pings));
    check(natsOptions_SetSendAsap(options, true));               // Or each write waits 1 ms for company.
    check(natsOptions_UseGlobalMessageDelivery(options, true));  // One thread and one queue for all subjects.
    return owner;
}

NatsConnection& owner_of(void* closure) {
    return *static_cast<NatsConnection*>(closure);
}

}  // namespace

NatsConnection::NatsConnection(const NatsConfig& config, const std::vector<std::string>& subjects, Events events)
    : events_(std::move(events)) {
    // By default libnats spins on its locks, which only burns CPU where threads outnumber cores.
    nats_Open(/*lockSpinCount=*/0);
    try {
        connect(config);
        for (const std::string& subject : subjects) subscribe(subject);
        check(natsConnection_FlushTimeout(connection_, connect_timeout_ms));
        const char* text = nullptr;
        if (natsConnection_GetLastError(connection_, &text) == NATS_NOT_PERMITTED)
            throw std::runtime_error("this user may not subscribe to gomoku.>");
    } catch (...) {
        close();
        throw;
    }
}

NatsConnection::~NatsConnection() {
    close();
}

void NatsConnection::connect(const NatsConfig& config) {
    const Options options = options_for(config);
    const auto on_error = [](natsConnection*, natsSubscription*, natsStatus status, void* closure) {
        owner_of(closure).events_.troubled(
            status == NATS_SLOW_CONSUMER ? "messages come faster than this server takes them, and some are dropped"
                                         : natsStatus_GetText(status));
    };
    const auto on_closed = [](natsConnection*, void* closure) {
        owner_of(closure).events_.closed();
        owner_of(closure).on_last_callback();
    };
    check(natsOptions_SetErrorHandler(options.get(), on_error, this));
    check(natsOptions_SetClosedCB(options.get(), on_closed, this));
    check(natsConnection_Connect(&connection_, options.get()));
    expect_last_callback();
}

void NatsConnection::subscribe(const std::string& subject) {
    const auto on_message = [](natsConnection*, natsSubscription*, natsMsg* message, void* closure) {
        owner_of(closure).receive(Message(message, natsMsg_Destroy));
    };
    const auto on_complete = [](void* closure) { owner_of(closure).on_last_callback(); };
    natsSubscription* subscription = nullptr;
    check(natsConnection_Subscribe(&subscription, connection_, subject.c_str(), on_message, this));
    subscriptions_.push_back(subscription);
    check(natsSubscription_SetOnCompleteCB(subscription, on_complete, this));
    expect_last_callback();
    check(natsSubscription_SetPendingLimits(subscription, max_waiting_messages, max_waiting_bytes));
}

void NatsConnection::receive(Message message) {
    const auto size = static_cast<std::size_t>(natsMsg_GetDataLength(message.get()));
    events_.received(std::string(natsMsg_GetData(message.get()), size));
    spent_.push_back(std::move(message));
    spent_bytes_ += size;
    if (spent_.size() < max_spent_messages && spent_bytes_ < max_spent_bytes) return;
    spent_.clear();
    spent_bytes_ = 0;
}

bool NatsConnection::send(const std::string& subject, const std::string& message) {
    const natsStatus status =
        natsConnection_Publish(connection_, subject.c_str(), message.data(), static_cast<int>(message.size()));
    if (status != NATS_MAX_PAYLOAD) return status == NATS_OK;
    events_.troubled(fmt::format("a message of {} bytes is dropped, since max_payload is {}: raise that to 8MB",
                                 message.size(), natsConnection_GetMaxPayload(connection_)));
    return true;
}

void NatsConnection::flush() {
    natsConnection_FlushTimeout(connection_, flush_timeout_ms);
}

std::string NatsConnection::why_lost() const {
    const char* text = nullptr;
    const natsStatus status = natsConnection_GetLastError(connection_, &text);
    if (status == NATS_STALE_CONNECTION) return "the server does not answer";
    if (status == NATS_CONNECTION_AUTH_FAILED) return "the credentials are no longer good";
    return natsConnection_IsClosed(connection_) ? "the connection was closed" : "nothing can be sent";
}

void NatsConnection::expect_last_callback() {
    const std::scoped_lock lock(mutex_);
    ++last_callbacks_due_;
}

void NatsConnection::on_last_callback() {
    const std::scoped_lock lock(mutex_);
    --last_callbacks_due_;
    callbacks_ended_.notify_one();
}

void NatsConnection::close() {
    if (!connection_) return;
    natsConnection_Close(connection_);
    {
        std::unique_lock lock(mutex_);
        callbacks_ended_.wait(lock, [this] { return last_callbacks_due_ == 0; });
    }
    for (natsSubscription* const subscription : subscriptions_) natsSubscription_Destroy(subscription);
    natsConnection_Destroy(connection_);
}

}  // namespace gomoku::server
