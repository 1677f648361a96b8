#pragma once

#include <list>
#include <stop_token>

#include "common/analysis/review.hpp"
#include "server/core/base/jobs.hpp"
#include "server/core/base/journal.hpp"

namespace gomoku::server {

/// The queue of reviews. One at a time for each thread is done in slices, between which other analysis has its turn.
/// A connection watches one, and a review that nobody watches is dropped.
class Reviews {
public:
    static constexpr int positions_per_slice = 4;

    /// What is to be reviewed.
    struct Subject {
        std::optional<std::string> id;  ///< Of a game in the archive, whose review is stored and shared.
        Game game;
        std::size_t first = 0;  ///< See Reviewer.
    };

    Reviews(const Limits& limits, Journal& journal, Jobs& jobs) : limits_(limits), journal_(journal), jobs_(jobs) {}

    Verdict watch(ConnectionId connection, const std::string& address, Subject subject);
    void unwatch(ConnectionId connection);

private:
    struct Entry {
        proto::ReviewProgress progress;
        std::string address;                           ///< Of whoever asked first.
        std::shared_ptr<analysis::Reviewer> reviewer;  ///< It belongs to the job while one is under way.
        std::set<ConnectionId> watchers;
        std::stop_source stop;
        bool has_begun = false;
    };

    using Place = std::list<Entry>::iterator;

    bool has_room(const std::string& address) const;
    void move_up();
    void start_slice(Place entry);
    void finish_slice(Place entry, bool succeeded);
    void store(Place entry);
    void conclude(Place entry);
    void remove(Place entry);
    void announce(const Entry& entry);

    const Limits& limits_;
    Journal& journal_;
    Jobs& jobs_;
    std::list<Entry> queue_;  ///< Those that have begun come first, and only their jobs remove them.
    std::unordered_map<ConnectionId, Place> watched_;
};

}  // namespace gomoku::server
