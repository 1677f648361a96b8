#include "server/cluster/shard_hub.hpp"

#include "common/overloaded.hpp"
#include "server/core/study/study_hall.hpp"

namespace gomoku::server {

ShardHub::ShardHub(const Means& means, Saved saved, Front& front) : HubMount(means, saved.part), front_(front) {
    for (const SavedRoom& room : saved.rooms) place_of(room.facts.code);
    start_hub(std::move(saved));
    introduce_to(std::nullopt);
    for (const Rumour& rumour : std::exchange(early_rumours_, {})) spread(rumour);
}

void ShardHub::hear(NodeId front, note::ToShard note) {
    const VisitId visit = note.visit;
    if (auto* opening = std::get_if<note::Open>(&note.content)) open(front, visit, std::move(*opening));
    if (!visits_.contains(visit)) return;  // Its front has been told, or will notice the gap.
    const Instant now = means().wire.now();
    const auto ask = [&](note::Ask& wish) {
        if (!wish.upload.empty())
            act([&](Realm&, Sessions& sessions, Instant) { sessions.set_upload(visit, std::move(wish.upload)); });
        hub().receive(visit, wish.request, now);
    };
    const Overloaded take{
        [&](note::Open& /*opening*/) {},
        [&](note::Ask& wish) {
            if (!is_closing()) ask(wish);
        },
        [&](note::Return& wish) {
            if (!is_closing()) let_return(visit, wish.room);
        },
        [&](note::Drop& wish) { drop(visit, wish.interest); },
        [&](note::Pong& pong) { hub().note_lag(visit, pong.round_trip, now); },
        [&](note::Leave& wish) { leave(visit, wish.is_forced); },
    };
    std::visit(take, note.content);
}

void ShardHub::take_bulletin(const Bulletin& bulletin) {
    // Only the news of a study asks who caused it.
    const auto is_of_study = [](const News& news) { return std::holds_alternative<StudyNews>(news); };
    const auto is_asker = [&](const auto& visit) {
        return visit.second.front == bulletin.node && visit.second.connection == bulletin.asker;
    };
    const auto asker =
        std::ranges::any_of(bulletin.news, is_of_study) ? std::ranges::find_if(visits_, is_asker) : visits_.end();
    take_news(bulletin.news, asker != visits_.end() ? std::optional(asker->first) : std::nullopt);
}

void ShardHub::introduce_to(std::optional<NodeId> node) {
    note::Holding holding{.damaged = hub().realm().rooms.damaged_codes()};
    for (const auto& [code, room] : hub().realm().rooms.by_code()) holding.cards.push_back(card_of(room));
    has_shown_change_ = true;
    after_commit([this, node, note = note::FromShard{lease(), std::move(holding)}] {
        if (node) {
            means().courier.send(*node, note);
        } else {
            means().courier.broadcast(note);
        }
    });
}

void ShardHub::send_digest() {
    if (changed_.empty() && !has_shown_change_) return;
    note::Digest digest;
    for (const std::string& code : std::exchange(changed_, {})) {
        const Room& room = hub().realm().rooms.by_code().at(code);
        digest.games.push_back({code, room.to_act(), static_cast<int>(room.state().moves.size())});
    }
    if (std::exchange(has_shown_change_, false)) digest.shown = hub().realm().lobby.shown_games();
    after_commit([this, note = note::FromShard{lease(), std::move(digest)}] { means().courier.broadcast(note); });
}

void ShardHub::await_clients_of(NodeId front) {
    const auto is_cut_off = [&](ConnectionId visit) { return visits_.at(visit).front == front; };
    act([&](Realm& realm, Sessions&, Instant now) { realm.rooms.await_the_cut_off(is_cut_off, now); });
}

void ShardHub::end_visits_of(NodeId front) {
    std::vector<VisitId> ending;
    for (const auto& [visit, origin] : visits_) {
        if (origin.front == front) ending.push_back(visit);
    }
    for (const VisitId visit : ending) {
        tell(visit, note::Ended{});
        leave(visit, true);
    }
}

void ShardHub::begin_closing() {
    closing_since_ = means().wire.now();
    act([](Realm& realm, Sessions&, Instant) { realm.journal.record(TimeMark{}); });
}

Duration ShardHub::time_spent_closing() const {
    return closing_since_ ? std::chrono::floor<Duration>(means().wire.now() - *closing_since_) : Duration();
}

bool ShardHub::is_quiet() const {
    return hub().realm().journal.is_idle() && hub().realm().jobs.is_idle(Lane::writing);
}

void ShardHub::close() {
    for (const auto& [visit, origin] : visits_) tell(visit, note::Ended{is_quiet()});
    means().commits.drop(lease());
    means().courier.broadcast(note::FromShard{lease(), note::Released{}});
}

void ShardHub::send(ConnectionId visit, const SharedText& message) {
    if (const auto found = visits_.find(visit); found != visits_.end())
        means().courier.send(found->second.front, note::Deliver{{visit}, message});
}

void ShardHub::send_to_crowd(const Crowd& crowd, const SharedText& message) {
    std::map<NodeId, std::vector<VisitId>> by_front;
    for (const VisitId visit : crowd) {
        if (const auto found = visits_.find(visit); found != visits_.end())
            by_front[found->second.front].push_back(visit);
    }
    for (auto& [front, visits] : by_front) means().courier.send(front, note::Deliver{std::move(visits), message, true});
}

void ShardHub::spread(const Rumour& rumour) {
    if (has_hub()) {
        after_commit([this, rumour] { means().courier.announce(note::Hearsay{part(), rumour}); });
    } else {
        early_rumours_.push_back(rumour);
    }
}

/// Always behind the commit, so that the answers of a visit keep their order.
void ShardHub::answer(ConnectionId visit, const Verdict& verdict) {
    after_commit([this, visit, verdict] { tell(visit, note::Answer{verdict}); });
}

void ShardHub::note_following(ConnectionId visit, const Room* room) {
    const note::Following following{room != nullptr ? std::optional(room->code()) : std::nullopt};
    if (has_hub()) after_commit([this, visit, following] { tell(visit, following); });
}

void ShardHub::note_change(const Room& room, bool has_new_listing) {
    if (!has_hub()) return;
    changed_.insert(room.code());
    has_shown_change_ = has_shown_change_ || room.state().settings.is_public;
    if (has_new_listing) announce(card_of(room));
}

void ShardHub::note_closed(const std::string& code) {
    places_.erase(code);
    changed_.erase(code);
    has_shown_change_ = true;
    if (has_hub()) announce(note::Closed{code});
}

Verdict ShardHub::check_quota(const std::string& payer, const Quota& quota) const {
    return front_.hub().gatekeeper().check_quota(payer, quota, front_.hub().service_time(means().wire.now()));
}

void ShardHub::charge(const std::string& payer, const Quota& quota) {
    front_.hub().gatekeeper().charge(payer, quota, front_.hub().service_time(means().wire.now()));
}

void ShardHub::open(NodeId front, VisitId visit, note::Open opening) {
    if (!visits_.try_emplace(visit, Origin{front, opening.connection}).second) return;
    for (const News& news : means().news.since(opening.as_of)) {
        const auto* change = std::get_if<PlayerChanged>(&news);
        if (change != nullptr && change->player.id == opening.player.id)
            opening.player.follow(change->player, means().effects.wall_time());
    }
    act([&](Realm&, Sessions& sessions, Instant) { sessions.open_visit(visit, opening.address, opening.player); });
}

void ShardHub::let_return(VisitId visit, const std::string& code) {
    act([&](Realm& realm, Sessions& sessions, Instant now) {
        const Caller& caller = sessions.caller_of(visit);
        Room* room = realm.rooms.find(code);
        const bool may_return = room != nullptr && room->table().admits(*caller.player);
        if (may_return) realm.rooms.enter(caller.visitor(), *room, std::nullopt, now);
        answer(visit, may_return ? Verdict() : realm.rooms.no_such_room(code));
    });
}

void ShardHub::drop(VisitId visit, Interest interest) {
    act([&](Realm& realm, Sessions&, Instant) {
        if (interest == Interest::seek) realm.seeks.end_with_twins(visit);
        if (interest == Interest::tournament) realm.tournaments.gallery().unwatch(visit);
        if (interest == Interest::study) realm.study->classrooms.unwatch(visit);
    });
}

void ShardHub::leave(VisitId visit, bool is_forced) {
    visits_.erase(visit);
    act([&](Realm& realm, Sessions& sessions, Instant now) {
        Room* room = is_forced ? realm.rooms.followed_by(visit) : nullptr;
        if (room != nullptr) room->await_the_cut_off(std::bind_front(std::equal_to(), visit), now);
        sessions.close(visit, now);
    });
}

void ShardHub::tell(VisitId visit, decltype(note::ToFront::content) content) {
    if (const auto found = visits_.find(visit); found != visits_.end())
        means().courier.send(found->second.front, note::ToFront{visit, std::move(content)});
}

void ShardHub::announce(decltype(note::FromShard::content) content) {
    after_commit([this, note = note::FromShard{lease(), std::move(content)}] { means().courier.announce(note); });
}

note::Card ShardHub::card_of(const Room& room) {
    note::Card card{room.card(), place_of(room.code())};
    if (room.state().settings.spectator_delay > Duration::zero())
        card.delayed = listing_of(room.broadcast().shown_to_spectators());
    return card;
}

/// A room keeps the place that its last owner gave it. New places go by the date, and no two shards give the same.
Lobby::Cursor ShardHub::place_of(const std::string& code) {
    constexpr std::uint64_t places_per_millisecond = 16;
    if (const auto known = places_.find(code); known != places_.end()) return known->second;
    if (const note::Card* card = front_.replica().find(code)) return places_[code] = card->place;
    const auto date = static_cast<std::uint64_t>(means().effects.wall_time().time_since_epoch().count());
    last_place_ = std::max(last_place_ + 1, date * places_per_millisecond);
    return places_[code] = Lobby::Cursor{last_place_ * shard_count + index_of(lease().shard)};
}

}  // namespace gomoku::server
