#include "server/core/tournaments/tournaments.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

/// In hexadecimal digits: too many to guess the link of an unlisted event, or to draw one twice.
constexpr std::size_t id_length = 14;

constexpr std::size_t most_encoded_elsewhere = 16;

}  // namespace

void Tournaments::restore(std::vector<Tournament> saved, Instant now) {
    for (Tournament& event : saved) {
        const Scorebook& book = add(std::move(event));
        Entry& entry = by_id_.at(book.id());
        entry.used = now;
        // A round whose time came meanwhile waits for its players to be back. An arena pairs only those who are.
        if (!is_arena(book.event())) entry.calm_until = now + Match::restart_grace;
    }
}

void Tournaments::resume(Instant now) {
    for (auto& [id, entry] : by_id_) {
        boards_.admit_officials(entry.book.value().event(), now);
        due_.set(id, now);
    }
}

const Scorebook* Tournaments::find(const std::string& id) const {
    const auto found = by_id_.find(id);
    if (found == by_id_.end()) return nullptr;
    const std::optional<Scorebook>& book = found->second.book;
    return book ? &*book : nullptr;
}

Scorebook* Tournaments::find(const std::string& id) {
    return std::as_const(*this).find(id) != nullptr ? &by_id_.at(id).book.value() : nullptr;
}

void Tournaments::adopt(Tournament event, Instant now) {
    if (knows(event.heading.id)) return;
    Scorebook& book = add(std::move(event));
    for (const auto& [id, player] : std::map(book.event().players)) {
        const Player* present = around_.players.find(id);
        follow_player(book, present != nullptr ? *present : player);
    }
    settle(book, now);
}

Scorebook& Tournaments::create(const proto::TournamentPlan& plan, const Player& arbiter) {
    std::string id;
    while (id.empty() || (around_.part.is_shard() && shard_of_key(id) != around_.part.lease.shard))
        id = random_hex(around_.effects).substr(0, id_length);
    Scorebook& book = add({.heading = {.id = id, .plan = plan, .created = around_.effects.wall_time()}});
    book.set_post(arbiter, Post::arbiter);
    return book;
}

void Tournaments::remove(Scorebook& book, Instant now) {
    const std::string id = book.id();
    const std::vector<Room*> rooms = boards_.games_under_way(book.event(), now);
    book.discard();
    Entry& entry = by_id_.at(id);
    entry.book.reset();
    entry.used = now;
    due_.set(id, now + idle_life);
    gallery_.close(id);
    for (Room* room : rooms) boards_.rule(*room, tournament::Outcome::both_forfeit, now);
}

void Tournaments::settle(Scorebook& book, Instant now) {
    Entry& entry = by_id_.at(book.id());
    entry.used = now;
    advance(entry, now);
    entry.revision_when_used = book.heading().revision;
}

void Tournaments::note_end(const GameEnded& ended) {
    Scorebook* book = ended.fixture ? find(ended.fixture->room.id) : nullptr;
    if (book == nullptr) return;
    Boards::take_result(*book, ended);
    if (book->save()) gallery_.note_change(book->id());
    due_.set(book->id(), Instant());
}

void Tournaments::refresh(const Player& player, Instant now) {
    for (auto& [id, entry] : by_id_) {
        if (!entry.book || !entry.book->event().players.contains(player.id)) continue;
        follow_player(*entry.book, player);
        if (entry.book->save()) gallery_.note_change(id);
        due_.set_no_later_than(id, now);
    }
}

void Tournaments::withdraw_everywhere(PlayerId player, Instant now) {
    for (auto& [id, entry] : by_id_) {
        if (!entry.book || !entry.book->event().players.contains(player)) continue;
        entry.book->withdraw(player);
        advance(entry, now);
    }
}

std::shared_ptr<EncodedTournament> Tournaments::encoded(const std::string& id) const {
    if (knows(id)) return by_id_.at(id).encoded;
    if (!encoded_elsewhere_.contains(id) && encoded_elsewhere_.size() == most_encoded_elsewhere)
        encoded_elsewhere_.clear();
    return encoded_elsewhere_.try_emplace(id, std::make_shared<EncodedTournament>()).first->second;
}

void Tournaments::forget_encodings() {
    encoded_elsewhere_.clear();
    for (auto& [id, entry] : by_id_) entry.encoded = std::make_shared<EncodedTournament>();
}

void Tournaments::run_due(Instant now) {
    if (const auto id = due_.take_due(now)) {
        Entry& entry = by_id_.at(*id);
        if (entry.book) note_use(entry, now);
        if (!entry.book || entry.used + idle_life <= now) {
            by_id_.erase(*id);
        } else {
            if (pairing_time(entry, now).value_or(Instant::max()) <= now) pair_by_itself(entry, now);
            advance(entry, now);
        }
    }
    if (const auto id = gallery_.take_due(now)) gallery_.announce(find(*id)->event(), now);
}

Scorebook& Tournaments::add(Tournament event) {
    Entry& entry = by_id_[event.heading.id];
    return entry.book.emplace(std::move(event), around_.journal, around_.effects);
}

void Tournaments::note_use(Entry& entry, Instant now) const {
    const proto::TournamentHeading& heading = entry.book.value().heading();
    const bool has_changed = std::exchange(entry.revision_when_used, heading.revision) != heading.revision;
    if (has_changed || is_live(heading) || gallery_.is_watched(heading.id)) entry.used = now;
}

void Tournaments::follow_player(Scorebook& book, const Player& player) const {
    const WallTime today = around_.effects.wall_time();
    if (post_of(book.event(), player.id) && book.event().players.at(player.id).name != player.name)
        book.change_heading();
    book.put_player(player);
    if (const proto::Entrant* entered = entrant_of(book.event(), player.id)) {
        proto::Entrant entrant = *entered;
        if (player.has_fixed_name(today)) entrant.name = player.name;
        entrant.has_account = player.is_member();
        if (entrant != *entered) book.put_entrant(entrant);
    }
    if (check_eligibility(player, book.heading().plan, today)) book.withdraw(player.id);
}

void Tournaments::advance(Entry& entry, Instant now) {
    Scorebook& book = entry.book.value();
    settle_ties(book, boards_, now);
    bool has_changed = book.save();
    if (is_time_up(book.event()) && book.heading().round_ended && !book.heading().is_closed) {
        book.change_heading().is_closed = true;
        book.log(nullptr, {proto::TournamentAct::finish});
        has_changed = book.save();
    }
    if (has_changed) gallery_.note_change(book.id());
    due_.set(book.id(), std::min(entry.used + idle_life, pairing_time(entry, now).value_or(Instant::max())));
}

}  // namespace gomoku::server
