#include "server/core/tournaments/gallery.hpp"

#include <ranges>

namespace gomoku::server {
namespace {

/// The last round's games; in an arena, only those without a result.
std::vector<const proto::PairedGame*> games_on_show(const Tournament& event) {
    std::vector<const proto::PairedGame*> games;
    if (event.rounds.empty()) return games;
    for (const proto::PairedGame& game : event.rounds.back().games) {
        if (!is_arena(event) || !game.result) games.push_back(&game);
    }
    return games;
}

auto wall_of(const std::vector<const proto::PairedGame*>& games, int first_board) {
    return games | std::views::drop(first_board - 1) | std::views::take(proto::TournamentBoards::most_games);
}

}  // namespace

void Gallery::watch(Visitor visitor, const Tournament& event, std::optional<int> first_board, Instant now) {
    unwatch(visitor.connection);
    Ticket& ticket = tickets_[visitor.connection] = {event.heading.id};
    Stand& stand = by_event_[ticket.id];
    stand.viewers.add(visitor.connection, update_of(event, stand), journal_);
    if (!first_board) return;
    const WallKey key{*first_board, is_official(event, visitor.player->id)};
    ticket.wall = key;
    stand.walls[key].viewers.add(visitor.connection, describe_wall(event, key, now), journal_);
    due_.set_no_later_than(ticket.id, std::max(stand.quiet_until, now + least_pause));
}

void Gallery::unwatch(ConnectionId connection) {
    const auto entry = tickets_.extract(connection);
    if (!entry) return;
    const Ticket& ticket = entry.mapped();
    Stand& stand = by_event_.at(ticket.id);
    if (ticket.wall) {
        Viewers& viewers = stand.walls.at(*ticket.wall).viewers;
        viewers.remove(connection);
        if (viewers.empty()) stand.walls.erase(*ticket.wall);
    }
    stand.viewers.remove(connection);
    if (!stand.viewers.empty()) return;
    by_event_.erase(ticket.id);
    due_.remove(ticket.id);
}

void Gallery::rewatch(Visitor visitor, const Tournament& event, Instant now) {
    const auto found = tickets_.find(visitor.connection);
    if (found == tickets_.end() || found->second.id != event.heading.id) return;
    if (const auto wall = found->second.wall) watch(visitor, event, wall->first_board, now);
}

void Gallery::note_change(const std::string& id) {
    if (const auto stand = by_event_.find(id); stand != by_event_.end()) due_.set(id, stand->second.quiet_until);
}

void Gallery::close(const std::string& id) {
    if (!is_watched(id)) return;
    const Crowd crowd = by_event_.at(id).viewers.crowd();
    for (const ConnectionId connection : crowd) unwatch(connection);
    journal_.send_to_crowd(crowd, serialise(proto::TournamentDeleted{id}));
}

void Gallery::announce(const Tournament& event, Instant now) {
    Stand& stand = by_event_.at(event.heading.id);
    stand.quiet_until = now + std::max(least_pause, Duration(stand.viewers.size()));
    stand.viewers.refresh(update_of(event, stand), journal_);
    for (auto& [key, wall] : stand.walls) {
        if (auto version = version_of_wall(event, key); std::exchange(wall.shown, version) != version)
            wall.viewers.refresh(describe_wall(event, key, now), journal_);
    }
    // Rooms do not say when they change, so they are looked at again.
    const bool has_games = event.heading.plan.is_online && event.heading.round > 0 && !event.heading.round_ended;
    if (has_games && !stand.walls.empty()) due_.set(event.heading.id, stand.quiet_until);
}

const SharedText& Gallery::update_of(const Tournament& event, Stand& stand) {
    const proto::TournamentHeading& heading = event.heading;
    if (std::exchange(stand.revision_of_update, heading.revision) == heading.revision) return stand.update;
    proto::TournamentUpdate update{heading.id,     heading.revision, heading.layout,
                                   heading.status, heading.round,    heading.next_round};
    if (!is_arena(event)) {
        for (const proto::PairedGame* game : games_on_show(event)) update.results.push_back(game->result);
    }
    update.standings = places_of(table_of(event));
    update.standings.resize(std::min(update.standings.size(), proto::TournamentUpdate::most_places));
    return stand.update = serialise(std::move(update));
}

std::vector<std::int64_t> Gallery::version_of_wall(const Tournament& event, WallKey key) const {
    std::vector version{event.heading.revision};
    const auto games = games_on_show(event);
    for (const proto::PairedGame* game : wall_of(games, key.first_board)) {
        if (const Room* room = boards_.room_of(event, *game))
            version.push_back(key.is_live ? room->state().seq : room->broadcast().shown_to_spectators().seq);
    }
    return version;
}

SharedText Gallery::describe_wall(const Tournament& event, WallKey key, Instant now) const {
    const auto games = games_on_show(event);
    proto::TournamentBoards wall{event.heading.id, event.heading.round, static_cast<int>(games.size())};
    for (const proto::PairedGame* game : wall_of(games, key.first_board)) {
        const Room* room = boards_.room_of(event, *game);
        if (room == nullptr) continue;
        const proto::RoomState state = room->broadcast().read(key.is_live, now);
        const PerSeat<bool> online{state.seats.first.value().online, state.seats.second.value().online};
        wall.games.push_back(
            {game->board, state.code, online, state.black, state.moves, state.paused, state.clock, state.result});
    }
    return serialise(std::move(wall));
}

}  // namespace gomoku::server
