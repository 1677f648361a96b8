#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <nats/nats.h>

#include "server/nats/nats_config.hpp"

namespace gomoku::server {

/// One connection to NATS, from its handshake to its loss. It does not use libnats's own reconnecting, which buffers
/// messages meanwhile, and gives up for good after a refused password or any error that the server reports.
class NatsConnection {
public:
    /// These are called on libnats's threads, and not after the connection is destroyed.
    struct Events {
        std::function<void(std::string message)> received;  ///< One call at a time, in order across all subjects.
        std::function<void(const std::string& what)> troubled;
        std::function<void()> closed;
    };

    /// Returns once it is subscribed. Throws std::runtime_error with a reason that holds no secret.
    NatsConnection(const NatsConfig& config, const std::vector<std::string>& subjects, Events events);
    ~NatsConnection();
    NatsConnection(const NatsConnection&) = delete;
    NatsConnection& operator=(const NatsConnection&) = delete;

    /// Writes to the socket, which may take 2 s. After false, the connection is of no more use.
    bool send(const std::string& subject, const std::string& message);

    /// Waits half a second at most for the server to confirm all that was sent.
    void flush();

    std::string why_lost() const;

private:
    using Message = std::unique_ptr<natsMsg, decltype(&natsMsg_Destroy)>;

    void connect(const NatsConfig& config);
    void subscribe(const std::string& subject);
    void receive(Message message);
    void expect_last_callback();
    void on_last_callback();
    void close();

    Events events_;
    natsConnection* connection_ = nullptr;
    std::vector<natsSubscription*> subscriptions_;

    /// Destroying a message wakes a thread of libnats, so they are destroyed in batches.
    std::vector<Message> spent_;
    std::size_t spent_bytes_ = 0;

    std::mutex mutex_;
    std::condition_variable callbacks_ended_;
    int last_callbacks_due_ = 0;  ///< One for the connection, and one for each subscription.
};

}  // namespace gomoku::server
