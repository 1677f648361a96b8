#include "tests/simulation/tournaments/chronicle.hpp"

#include "server/net/http/routes.hpp"

namespace gomoku::test {

bool is_same_event(const server::Tournament& one, const server::Tournament& another) {
    const auto is_same_entrant = [](proto::Entrant first, const proto::Entrant& second) {
        first.name = second.name;
        return first == second;
    };
    return one.heading == another.heading && one.rounds == another.rounds && one.posts == another.posts &&
           std::ranges::equal(one.entrants, another.entrants, is_same_entrant);
}

void Chronicle::after_input() {
    if (const auto& commit = stage_.host.pending_commit()) {
        for (const server::Write& write : commit->writes) {
            if (const auto* change = std::get_if<server::TournamentChange>(&write)) events_.try_emplace(change->id);
        }
    }
    for (auto& [id, annals] : events_) follow(id, annals);
}

void Chronicle::follow(const std::string& id, Annals& annals) {
    const server::Tournaments& tournaments = stage_.realm().tournaments;
    const server::Scorebook* book = tournaments.find(id);
    if (!std::exchange(annals.is_in_memory, book != nullptr) && book != nullptr)
        ++stage_.tally["events that came back into memory"];
    if (book == nullptr) {
        if (tournaments.knows(id)) annals.is_deleted = true;
        return;
    }
    require(!annals.is_deleted, "a deleted event stays so");
    if (annals.versions.empty() || book->heading().revision > annals.latest().heading.revision) {
        annals.versions.push_back(book->event());
    } else {
        require(is_same_event(book->event(), annals.latest()), "an event never goes back, or changes unnumbered");
    }
}

void Chronicle::on_commit() {
    for (auto& [id, annals] : events_) annals.in_commit = annals.versions.size() + (annals.is_deleted ? 1 : 0);
}

void Chronicle::on_write() {
    for (auto& [id, annals] : events_) {
        if (std::exchange(annals.on_disk, annals.in_commit) == annals.in_commit) continue;
        const auto stored = stage_.host.store().tournaments().find(id, server::TournamentStore::Depth::players);
        require(annals.is_deleted_on_disk() ? !stored : stored && is_same_event(*stored, annals.stored().back()),
                "a commit stores each event as memory had it");
    }
}

void Chronicle::after_restart() {
    std::erase_if(events_, [](const auto& event) { return event.second.on_disk == 0; });
    for (auto& [id, annals] : events_) {
        if (annals.on_disk < annals.versions.size()) ++stage_.tally["crashes that lost a change of an event"];
        annals.is_deleted = annals.is_deleted_on_disk();
        annals.versions.resize(annals.stored().size());
    }
    pages_checked_.clear();
}

void Chronicle::at_rest() {
    if (!stage_.host.pending_jobs().empty()) return;
    for (const auto& [id, annals] : events_) {
        if (annals.is_in_memory || annals.is_deleted) check_page(id, annals);
    }
}

void Chronicle::check_page(const std::string& id, const Annals& annals) {
    const server::Scorebook* book = stage_.realm().tournaments.find(id);
    std::string brief = annals.is_deleted ? "deleted" : std::to_string(book->heading().revision);
    if (book != nullptr) {
        for (const auto& [each, player] : book->event().players) brief += player.name;
    }
    if (std::exchange(pages_checked_[id], brief) == brief) return;

    server::HttpAnswer page;
    const std::string target = "/api/tournaments/" + id;
    route({.target = target}, {}, {}, stage_.host.hub(), stage_.host.now(),
          [&page](const server::HttpAnswer& answer) { page = answer; });
    require(stage_.host.run_query(), "an event's page is read by a job");
    ++stage_.tally["pages compared"];
    if (book == nullptr) {
        require(page.status == 404, "a deleted event has no page");
        return;
    }
    proto::TournamentState state = state_of(book->event());
    state.log = stage_.host.store().tournaments().log_of(id, state.heading.acts + 1);
    const auto logged = std::min<std::size_t>(state.heading.acts, server::TournamentStore::rulings_per_page);
    require(state.log.log.size() == logged, "each act is in the log once");
    require(page.body == proto::encode_body(state), "HTTP gives an event as memory has it");
}

}  // namespace gomoku::test
