#include "server/jobs/worker_pool.hpp"

#include <sys/resource.h>

namespace gomoku::server {
namespace {

/// Where it competes with a normal thread for a core, a low one gets a tenth of it, and the lowest a seventieth. Only
/// Linux has a priority for each thread.
void yield_to_other_threads([[maybe_unused]] WorkerPool::Priority priority) {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, priority == WorkerPool::Priority::low ? getpriority(PRIO_PROCESS, 0) + 10 : PRIO_MAX);
#endif
}

}  // namespace

WorkerPool::WorkerPool(std::size_t threads, Priority priority) : thread_count_(threads) {
    while (threads_.size() < threads) {
        threads_.emplace_back([this, priority] {
            if (priority != Priority::normal) yield_to_other_threads(priority);
            work();
        });
    }
}

WorkerPool::~WorkerPool() {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
    has_news_.notify_all();
}

void WorkerPool::add(Task task, Duration time) {
    const Instant due = std::chrono::steady_clock::now() + time;
    {
        const std::scoped_lock lock(mutex_);
        waiting_.emplace(due, std::move(task));
    }
    has_news_.notify_one();
}

void WorkerPool::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        has_news_.wait(lock, [this] { return is_stopping_ || !waiting_.empty(); });
        if (is_stopping_) return;
        const auto next = waiting_.extract(waiting_.begin());
        lock.unlock();

        const Instant began = std::chrono::steady_clock::now();
        next.mapped()([&] { return is_stopping_ || has_had_its_share(began, next.key()); });
    }
}

bool WorkerPool::has_had_its_share(Instant began, Instant due) {
    const std::scoped_lock lock(mutex_);
    if (!waiting_.empty()) due = std::min(due, waiting_.begin()->first);
    const auto rounds_to_come = static_cast<Instant::rep>((waiting_.size() + thread_count_ - 1) / thread_count_);
    return std::chrono::steady_clock::now() >= began + (due - began) / (1 + rounds_to_come);
}

}  // namespace gomoku::server
