#include "server/net/ws/write_queue.hpp"

#include <utility>

#include <boost/asio/post.hpp>

namespace gomoku::server {

void WriteQueue::send(const std::shared_ptr<Connection>& connection, const SharedText& message) {
    connection->queue(message);
    urgent_.push_back(connection);
    schedule();
}

void WriteQueue::send_as_one_of_a_crowd(const std::shared_ptr<Connection>& connection, const SharedText& message) {
    // One that has messages waiting has its place already, so the queue is never longer than the crowd.
    if (!connection->has_queued()) crowd_.push_back(connection);
    connection->queue(message);
    schedule();
}

void WriteQueue::schedule() {
    if (!std::exchange(is_scheduled_, true)) asio::post(io_, [this] { write_slice(); });
}

void WriteQueue::write_slice() {
    is_scheduled_ = false;
    for (const auto& connection : urgent_) connection->flush();
    urgent_.clear();
    for (std::size_t count = 0; count < crowd_slice && !crowd_.empty(); ++count) {
        crowd_.front()->flush();
        crowd_.pop_front();
    }
    if (!crowd_.empty()) schedule();
}

}  // namespace gomoku::server
