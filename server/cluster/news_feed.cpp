#include "server/cluster/news_feed.hpp"

#include "server/cluster/encoding.hpp"

namespace gomoku::server {
namespace {

using Rows = std::vector<PostedNews>;

struct Written {
    std::any result;
    Rows rows;
};

/// What was stored must be reported, even if the link breaks just after.
Rows try_to_read(Store& store, NewsId after) {
    try {
        return store.cluster().news_after(after);
    } catch (const StoreError&) {
        return {};
    }
}

}  // namespace

Herald NewsFeed::herald(std::optional<ConnectionId> asker) const {
    return [node = courier_.self(), asker](const std::vector<News>& news, Store& store) -> NewsId {
        if (std::ranges::none_of(news, is_for_other_hubs)) return 0;
        return store.cluster().post_news(encode(Bulletin{node, asker, news}));
    };
}

void NewsFeed::run(const Part& part, Job job, std::function<void(std::any)> finish) {
    if (job.lane != Lane::writing) {
        job.wait = {};  // The hub has let it pass.
        jobs_.start_any(std::move(job),
                        [finish = std::move(finish)](std::any result, Instant) { finish(std::move(result)); }, {});
        return;
    }
    const auto write = [run = std::move(job.run), after = last_](Workbench& bench) {
        std::any result = run(bench);
        return Written{std::move(result), try_to_read(bench.store(), after)};
    };
    const auto conclude = [this, part, finish = std::move(finish)](std::optional<Written> written, Instant) {
        if (!written) written.emplace();
        const auto* step = std::any_cast<ErrandResult>(&written->result);
        if (step != nullptr && step->posted != 0) {
            take(written->rows, step->posted, part);
            courier_.announce(note::NewsPosted{step->posted});
        }
        finish(std::move(written->result));
        take(written->rows, INT64_MAX, std::nullopt);
        run_waiting();
    };
    jobs_.start(Work<Written>{Lane::writing, write, job.time}, conclude);
}

/// On the writer's thread, so that it never finds a row of this server's before the errand that wrote it is back.
void NewsFeed::poll() {
    if (std::exchange(is_polling_, true)) return;
    const auto read = [after = last_](Workbench& bench) { return try_to_read(bench.store(), after); };
    const auto conclude = [this, expected = expected_](const std::optional<Rows>& rows, Instant) {
        is_polling_ = false;
        take(rows.value_or(Rows()), INT64_MAX, std::nullopt);
        if (last_ < expected) expected_ = last_;  // The database is out of reach.
        run_waiting();
        if (last_ < expected_) poll();
    };
    jobs_.start(Work<Rows>{Lane::writing, read}, conclude);
}

void NewsFeed::expect(NewsId id) {
    expected_ = std::max(expected_, id);
    if (last_ < expected_) poll();
}

void NewsFeed::when_current(std::function<void()> task) {
    if (is_current()) {
        task();
    } else {
        waiting_.emplace_back(expected_, std::move(task));
    }
}

std::vector<News> NewsFeed::since(NewsId id) const {
    std::vector<News> news;
    const auto first = std::ranges::upper_bound(remembered_, id, {}, &std::pair<NewsId, News>::first);
    for (auto each = first; each != remembered_.end(); ++each) news.push_back(each->second);
    return news;
}

void NewsFeed::take(const Rows& rows, NewsId until, const std::optional<Part>& author_of_last) {
    for (const PostedNews& row : rows) {
        if (row.id <= last_ || row.id > until) continue;
        if (row.id != last_ + 1)
            throw std::runtime_error("this server has missed over an hour of changes; start it anew");
        const std::optional<Bulletin> bulletin = decode_bulletin(row.body);
        if (!bulletin) throw std::runtime_error("a release that this server cannot work with has joined the service");
        last_ = row.id;
        for (const News& news : bulletin->news) {
            if (!std::holds_alternative<StudyNews>(news)) remembered_.emplace_back(row.id, news);
        }
        while (remembered_.size() > most_remembered) remembered_.pop_front();
        taker_(*bulletin, row.id == until ? author_of_last : std::nullopt);
    }
}

void NewsFeed::run_waiting() {
    for (; !waiting_.empty() && std::min(waiting_.front().first, expected_) <= last_; waiting_.pop_front())
        waiting_.front().second();
}

}  // namespace gomoku::server
