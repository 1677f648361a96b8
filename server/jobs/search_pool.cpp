#include "server/jobs/search_pool.hpp"

#include <sys/resource.h>

#include "common/computer/computer.hpp"

namespace gomoku::server {
namespace {

/// Where they compete for a core, a search then gets a tenth of it. Only Linux has a priority for each thread.
void yield_to_other_threads() {
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
#endif
}

}  // namespace

SearchPool::SearchPool(std::size_t threads, Receiver receiver)
    : thread_count_(threads), receiver_(std::move(receiver)) {
    while (threads_.size() < threads) threads_.emplace_back([this](const std::stop_token& stop) { work(stop); });
}

void SearchPool::add(Search search) {
    const Instant due = std::chrono::steady_clock::now() + search.time;
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(due, std::move(search));
    has_work_.notify_one();
}

void SearchPool::work(const std::stop_token& stop) {
    yield_to_other_threads();
    while (!stop.stop_requested()) {
        std::unique_lock lock(mutex_);
        if (!has_work_.wait(lock, stop, [this] { return !waiting_.empty(); })) return;
        const auto next = waiting_.extract(waiting_.begin());
        lock.unlock();

        const Search& search = next.mapped();
        const Instant began = std::chrono::steady_clock::now();
        const auto must_stop = [&] { return stop.stop_requested() || has_had_its_share(began, next.key()); };
        receiver_(search, computer::take_turn(search.game, search.level, search.seed, must_stop));
    }
}

bool SearchPool::has_had_its_share(Instant began, Instant due) {
    const std::scoped_lock lock(mutex_);
    if (!waiting_.empty()) due = std::min(due, waiting_.begin()->first);
    const auto rounds_to_come = static_cast<Instant::rep>((waiting_.size() + thread_count_ - 1) / thread_count_);
    return std::chrono::steady_clock::now() >= began + (due - began) / (1 + rounds_to_come);
}

}  // namespace gomoku::server
