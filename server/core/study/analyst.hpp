#pragma once

#include <deque>
#include <stop_token>

#include "server/core/base/jobs.hpp"
#include "server/core/base/journal.hpp"

namespace gomoku::server {

/// Has positions analysed, remembers the latest, and stops the work that nobody waits for.
class Analyst {
public:
    static constexpr std::size_t most_remembered = 4096;

    struct Finding {
        std::string position;
        analysis::Analysis analysis;
        bool was_cut_short = true;
    };

    Analyst(const Limits& limits, Journal& journal, Jobs& jobs) : limits_(limits), journal_(journal), jobs_(jobs) {}

    /// Null unless that position is remembered. It lasts until the next call of remember().
    const analysis::Analysis* recall(const Game& game) const;
    void remember(const Finding& finding);

    /// For a request that waits for it. Precondition of these two: the game has no result.
    Work<Finding> work_for(ConnectionId connection, const Game& game);

    /// Sends the analysis when it is done, unless the connection has asked for another by then.
    Verdict watch(ConnectionId connection, const std::string& address, const Game& game,
                  std::optional<std::int64_t> tag);
    void unwatch(ConnectionId connection);

    /// It is stopped when the connection closes.
    std::stop_token token_of(ConnectionId connection) { return askers_[connection].of_requests.get_token(); }
    void forget(ConnectionId connection);

private:
    struct Asker {
        std::stop_source of_requests;
        std::stop_source of_watching;
    };

    Work<Finding> work_on(const Game& game, const std::stop_token& stop) const;

    const Limits& limits_;
    Journal& journal_;
    Jobs& jobs_;
    std::unordered_map<ConnectionId, Asker> askers_;
    std::unordered_map<std::string, analysis::Analysis> remembered_;
    std::deque<std::string> oldest_first_;
};

}  // namespace gomoku::server
