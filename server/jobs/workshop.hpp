#pragma once

#include "server/core/base/job.hpp"
#include "server/core/base/limits.hpp"
#include "server/jobs/worker_pool.hpp"

namespace gomoku::server {

/// The threads on which commits and jobs run. Each `done` is called on one of them.
class Workshop {
public:
    /// Each has a connection of its own, and is used by one thread alone.
    struct Stores {
        Store& writing;
        Store& lookup;
        Store& browsing;
        Store* leasing = nullptr;  ///< Null for a server by itself.
    };

    /// Does the work of Workbench::back_up.
    using BackUp = std::function<proto::BackupReady()>;

    /// `adviser` may be null. All analysing threads share it.
    Workshop(Stores stores, BackUp back_up, const Limits& limits, std::unique_ptr<analysis::Adviser> adviser)
        : stores_(stores),
          back_up_(std::move(back_up)),
          adviser_(std::move(adviser)),
          searchers_(limits.search_threads, WorkerPool::Priority::low),
          analysts_(limits.analysis_threads, WorkerPool::Priority::lowest) {}

    /// `done` gets the reason of a failure.
    void commit(std::shared_ptr<const Batch> batch, std::function<void(std::optional<std::string>)> done);

    /// A failure is logged, and gives an empty result.
    void start(Job job, std::function<void(std::any)> done);

private:
    /// The lane's threads, and its store or null.
    std::pair<WorkerPool&, Store*> place_for(Lane lane);

    Stores stores_;
    BackUp back_up_;
    std::unique_ptr<analysis::Adviser> adviser_;
    WorkerPool writer_;
    WorkerPool looker_;
    WorkerPool browser_;
    WorkerPool leaser_{stores_.leasing != nullptr ? 1U : 0U};
    WorkerPool drawer_;
    WorkerPool hasher_{1, WorkerPool::Priority::low};
    WorkerPool pairer_{1, WorkerPool::Priority::low};
    WorkerPool archivist_{1, WorkerPool::Priority::low};
    WorkerPool searchers_;
    WorkerPool analysts_;
};

}  // namespace gomoku::server
