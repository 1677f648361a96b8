#include "server/core/realm.hpp"

#include "server/core/base/secrets.hpp"
#include "server/core/news_desk.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {
namespace {

/// It only reads, but among the transactions, so that its news cannot overtake theirs.
Errand fetch_ratings(const GameEnded& ended) {
    const FinishedGame& game = ended.game;
    return transaction([room = ended.room, id = game.id, black = game.black.id, white = game.white.id](Ledger& ledger) {
        ledger.touch(black);
        ledger.touch(white);
        const auto stored = ledger.store().find_game(id);
        if (stored && stored->black.rating_change && stored->white.rating_change)
            ledger.tell(GameRated{room, id, *stored->black.rating_change, *stored->white.rating_change});
    });
}

}  // namespace

Realm::Realm(HubConfig hub_config, Saved saved, Effects& world, Cluster& others)
    : config(std::move(hub_config)),
      part(saved.part),
      effects(world),
      cluster(others),
      journal(part, saved.last_entry, config.limits, effects),
      gatekeeper(config.access_code, std::move(saved.address_bans), config.limits, cluster),
      players(config.limits, directory, journal, jobs),
      study(std::make_unique<StudyHall>(config.limits, part, journal, jobs, saved.time)),
      notice(std::move(saved.notice)) {
    timed.push_back(&study->mine);
    if (!part.is_shard()) players.begin_sweeping(saved.time);
    if (!part.is_shard() && !saved.has_admin) setup_code = make_token(effects);
    tournaments.restore(std::move(saved.tournaments), saved.time);
    rooms.restore(std::move(saved.rooms), std::move(saved.damaged_rooms), saved.time);
    tournaments.resume(saved.time);
}

Realm::~Realm() = default;

void Realm::charge(const std::string& payer, const Quota& quota, Instant now) {
    if (part.is_shard()) {
        cluster.charge(payer, quota);
    } else {
        gatekeeper.charge(payer, quota, now);
    }
}

void Realm::on_game_end(GameEnded ended) {
    const FinishedGame& game = ended.game;
    tournaments.note_end(ended);
    if (config.analysis) study->mine.note_end(game);
    if (!game.is_empty()) {
        const rumour::GameListed listed{game.black.id, game.white.id, game.is_public()};
        feeds.note_end(listed);
        cluster.spread(listed);
        activity.note(proto::HappeningKind::game, {&game.black, &game.white}, game.id);
    }
    std::optional<Errand> ratings;
    if (game.counts_for_rating()) ratings = fetch_ratings(ended);
    journal.record(std::move(ended.game));
    if (!ratings) return;

    const auto take = [this](std::any result, Instant now) {
        if (const auto* step = std::any_cast<ErrandResult>(&result)) take_news(*this, *step, std::nullopt, now);
    };
    const Job job = Ledger::job_for(*ratings, {}, effects.wall_time(), cluster.herald(std::nullopt));
    journal.after_commit([this, take, job] { jobs.start_any(job, take, {}); });
}

}  // namespace gomoku::server
