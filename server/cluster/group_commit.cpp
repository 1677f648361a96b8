#include "server/cluster/group_commit.hpp"

#include <utility>

namespace gomoku::server {

void GroupCommit::drop(Lease lease) {
    std::erase_if(gathered_, [lease](const Member& each) { return each.batch->part == Part::of_shard(lease); });
}

void GroupCommit::flush() {
    if (!committing_.empty() || gathered_.empty()) return;
    committing_ = std::exchange(gathered_, {});
    std::vector<std::shared_ptr<const Batch>> kept;
    std::ranges::transform(committing_, std::back_inserter(kept), &Member::batch);
    const auto commit = [kept = std::move(kept)](Workbench& bench) -> std::string {
        std::vector<const Batch*> batches;
        std::ranges::transform(kept, std::back_inserter(batches), [](const auto& batch) { return batch.get(); });
        try {
            bench.store().commit_together(batches);
            return {};
        } catch (const StoreError& error) {
            return error.what();
        }
    };
    jobs_.start(Work<std::string>{Lane::writing, commit}, [this](const std::optional<std::string>& failure, Instant) {
        finish(failure.value_or("a job failed"));
    });
}

void GroupCommit::finish(const std::string& failure) {
    const bool stored = failure.empty();
    if (stored && has_failed_) effects_.log("storing works again, and play goes on");
    if (!stored && !has_failed_) wire_.warn("cannot store, so play is halted: " + failure);
    has_failed_ = !stored;
    for (const Member& member : std::exchange(committing_, {})) member.done(stored);
}

}  // namespace gomoku::server
