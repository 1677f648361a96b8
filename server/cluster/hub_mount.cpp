#include "server/cluster/hub_mount.hpp"

#include "server/core/news_desk.hpp"
#include "server/core/rumour_desk.hpp"

namespace gomoku::server {

void HubMount::wake_if_due() {
    if (fires(alarm_, means_.wire.now())) hub_->wake(means_.wire.now());
}

void HubMount::take_rumour(const Rumour& rumour) {
    act([&](Realm& realm, Sessions&, Instant now) { server::take_rumour(realm, rumour, now); });
}

void HubMount::take_news(const std::vector<News>& news, std::optional<ConnectionId> asker) {
    act([&](Realm& realm, Sessions&, Instant now) { server::take_news(realm, {.news = news}, asker, now); });
}

void HubMount::start_hub(Saved saved) {
    Effects& effects = *this;
    hub_ = std::make_unique<Hub>(means_.config, std::move(saved), effects, means_.wire.now(), *this);
    wake_at(means_.wire.now());
}

void HubMount::commit(std::shared_ptr<const Batch> batch) {
    means_.commits.add(std::move(batch), [this, life = std::weak_ptr(life_)](bool stored) {
        if (!life.expired()) hub_->finish_commit(stored, means_.wire.now());
    });
    means_.wire.flush_soon();
}

void HubMount::wake_at(Instant time) {
    alarm_ = time;
    means_.wire.flush_soon();
}

void HubMount::start_job(JobId id, Job job) {
    means_.news.run(part_, std::move(job), [this, id, life = std::weak_ptr(life_)](std::any result) {
        if (!life.expired()) hub_->finish_job(id, std::move(result), means_.wire.now());
    });
}

Herald HubMount::herald(std::optional<ConnectionId> asker) const {
    return means_.news.herald(part_.is_front() ? asker : std::nullopt);
}

}  // namespace gomoku::server
