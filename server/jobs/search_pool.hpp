#pragma once

#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "server/core/base/computer.hpp"

namespace gomoku::server {

/// The threads on which the computer thinks, at a lower priority than the rest of the server. The search that is due
/// first goes first, and the more are waiting, the less time each gets, so that all end when they are due.
/// A room has one search at a time, so the limit on rooms bounds the queue.
class SearchPool {
public:
    /// Called on one of the pool's threads.
    using Receiver = std::function<void(const Search&, const Deed&)>;

    SearchPool(std::size_t threads, Receiver receiver);

    void add(Search search);

private:
    void work(const std::stop_token& stop);
    bool has_had_its_share(Instant began, Instant due);

    std::size_t thread_count_;
    Receiver receiver_;
    std::mutex mutex_;
    std::condition_variable_any has_work_;
    std::multimap<Instant, Search> waiting_;  ///< By when each is due.
    std::vector<std::jthread> threads_;
};

}  // namespace gomoku::server
