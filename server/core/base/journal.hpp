#pragma once

#include <deque>
#include <functional>
#include <unordered_map>

#include "server/core/base/effects.hpp"
#include "server/core/base/limits.hpp"

namespace gomoku::server {

/// Sees to it that nothing is shown before it is stored. Writes gather while a commit is under way and then go as one
/// batch; messages wait, in order, behind the writes that came before them.
class Journal {
public:
    Journal(const Part& part, EntryId last_entry, const Limits& limits, Effects& effects);

    /// Greater than any that was stored at the start, and unlike those of other shards.
    EntryId next_entry_id() { return EntryId{last_entry_ += stride_}; }
    void record(Write write) { gathered_.push_back(std::move(write)); }

    /// Sends once all that was recorded so far is stored.
    void send(ConnectionId connection, const SharedText& message);
    void send_to_crowd(Crowd crowd, const SharedText& message);

    /// For a reply that says nothing of any room: it waits only behind what send() holds for that connection.
    void send_unrevealing(ConnectionId connection, const SharedText& message);
    void send_unrevealing_to_crowd(Crowd crowd, const SharedText& message);

    /// Runs the task once all that was recorded so far is stored, which may be at once.
    void after_commit(std::function<void()> task);

    /// Commits what has gathered, unless a commit is under way or has failed. True if it began one.
    bool flush(Instant now);

    void on_committed();

    /// The batch is kept for retry().
    void on_failed() { stalled_ = true; }
    void retry() { effects_.commit(committing_); }

    /// True from a failed commit until one succeeds.
    bool is_stalled() const { return stalled_; }
    bool is_idle() const { return !committing_ && gathered_.empty(); }

private:
    struct Held {
        std::uint64_t batch;  ///< The number of the batch that it waits for.
        ConnectionId connection;
        SharedText message;
        std::function<void()> task;  ///< Instead of a message.
    };

    std::uint64_t newest_batch() const { return batches_begun_ + (gathered_.empty() ? 0 : 1); }
    void hold(ConnectionId connection, const SharedText& message);
    void release(const Held& held);

    Part part_;
    std::int64_t stride_;
    std::int64_t last_entry_;
    const Limits& limits_;
    Effects& effects_;
    std::vector<Write> gathered_;
    std::shared_ptr<const Batch> committing_;
    std::uint64_t batches_begun_ = 0;
    bool stalled_ = false;
    std::deque<Held> held_;
    std::unordered_map<ConnectionId, std::size_t> held_bytes_;
};

}  // namespace gomoku::server
