#include "server/app/log_pipe.hpp"

#include <cerrno>
#include <condition_variable>
#include <mutex>
#include <string>
#include <utility>

#include <poll.h>
#include <unistd.h>

namespace gomoku::server {
namespace {

/// What cannot be written is lost, as there is nowhere to say so.
void write_fully(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(written);
        } else if (errno == EAGAIN) {
            pollfd room{.fd = descriptor, .events = POLLOUT};
            poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return;
        }
    }
}

}  // namespace

struct LogPipe::Shared {
    std::mutex mutex;
    std::condition_variable has_news;
    std::string waiting;
    bool is_closing = false;
    bool has_ended = false;

    void drain_into(int descriptor) {
        std::unique_lock lock(mutex);
        while (true) {
            has_news.wait(lock, [this] { return is_closing || !waiting.empty(); });
            if (waiting.empty()) break;
            const std::string text = std::exchange(waiting, {});
            lock.unlock();
            write_fully(descriptor, text);
            lock.lock();
        }
        has_ended = true;
        has_news.notify_all();
    }
};

LogPipe::LogPipe(int descriptor)
    : shared_(std::make_shared<Shared>()), thread_(&Shared::drain_into, shared_, descriptor) {}

LogPipe::~LogPipe() {
    std::unique_lock lock(shared_->mutex);
    shared_->is_closing = true;
    shared_->has_news.notify_all();
    if (shared_->has_news.wait_for(lock, std::chrono::seconds(1), [this] { return shared_->has_ended; })) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

bool LogPipe::write(std::string_view text) {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->waiting.size() + text.size() > max_waiting_bytes) return false;
    shared_->waiting += text;
    shared_->has_news.notify_all();
    return true;
}

}  // namespace gomoku::server
