#pragma once

#include "server/cluster/courier.hpp"
#include "server/core/base/errand.hpp"
#include "server/core/base/jobs.hpp"

namespace gomoku::server {

/// Has every hub of this server follow the transactions of all servers, in their order. They come through the
/// database, so none is lost; NATS only says when to look.
class NewsFeed {
public:
    /// Those that are remembered, for a player or a shard that was read a moment ago.
    static constexpr std::size_t most_remembered = 1024;

    /// Gives the bulletin to each hub but the one whose errand it was, if that is here.
    using Taker = std::function<void(const Bulletin&, const std::optional<Part>& except)>;

    NewsFeed(NewsId last, Courier& courier, Jobs& jobs, Taker taker)
        : last_(last), expected_(last), courier_(courier), jobs_(jobs), taker_(std::move(taker)) {}

    NewsId last() const { return last_; }
    Herald herald(std::optional<ConnectionId> asker) const;

    /// Runs a hub's job. If it writes, `finish` comes at the place of its own news among the rest.
    void run(const Part& part, Job job, std::function<void(std::any)> finish);

    /// Throws std::runtime_error later, if news has been deleted that this server has yet to read.
    void poll();
    void expect(NewsId id);

    /// Runs the task once all news is taken that was expected by now, or cannot be read. Tasks keep their order.
    void when_current(std::function<void()> task);
    bool is_current() const { return waiting_.empty() && expected_ <= last_; }

    /// As far as it is remembered.
    std::vector<News> since(NewsId id) const;

private:
    /// Takes those that are new, up to that one.
    void take(const std::vector<PostedNews>& rows, NewsId until, const std::optional<Part>& author_of_last);
    void run_waiting();

    NewsId last_;
    NewsId expected_;
    Courier& courier_;
    Jobs& jobs_;
    Taker taker_;
    bool is_polling_ = false;
    std::deque<std::pair<NewsId, std::function<void()>>> waiting_;
    std::deque<std::pair<NewsId, News>> remembered_;
};

}  // namespace gomoku::server
