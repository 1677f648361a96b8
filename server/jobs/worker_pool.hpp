#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "common/time.hpp"

namespace gomoku::server {

/// Threads that share a queue. The task that is due first goes first, and the more are waiting, the less time each is
/// given, so that those which can stop early all end when they are due. Those who add tasks bound the queue.
class WorkerPool {
public:
    enum class Priority : std::uint8_t { normal, low, lowest };

    using MustStop = std::function<bool()>;
    using Task = std::function<void(const MustStop&)>;

    explicit WorkerPool(std::size_t threads = 1, Priority priority = Priority::normal);

    /// Waits for the tasks under way, and drops the others.
    ~WorkerPool();

    void add(Task task, Duration time = {});

private:
    void work();
    bool has_had_its_share(Instant began, Instant due);

    std::size_t thread_count_;
    std::mutex mutex_;
    std::condition_variable has_news_;
    std::multimap<Instant, Task> waiting_;  ///< By when each is due.
    std::atomic<bool> is_stopping_ = false;
    std::vector<std::jthread> threads_;
};

}  // namespace gomoku::server
