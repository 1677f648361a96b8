#include "server/core/tournaments/boards.hpp"

namespace gomoku::server {

Room* Boards::room_of(const Tournament& event, const proto::PairedGame& game) const {
    Room* room = game.room ? rooms_.find(*game.room) : nullptr;
    // A code may have gone to another room since.
    const bool is_same = room != nullptr && room->state().game == game.game && room->state().tournament &&
                         room->state().tournament->id == event.heading.id;
    return is_same ? room : nullptr;
}

Room* Boards::game_under_way(const Tournament& event, const proto::PairedGame& game, Instant now) const {
    Room* room = room_of(event, game);
    if (room == nullptr || room->state().status != Status::playing) return nullptr;
    if (room->next_due().value_or(Instant::max()) <= now) {
        room->run_due(now);
        rooms_.settle(*room, now);
    }
    return room->state().status == Status::playing ? room : nullptr;
}

std::vector<Room*> Boards::games_under_way(const Tournament& event, Instant now) const {
    std::vector<Room*> rooms;
    if (event.rounds.empty()) return rooms;
    for (const proto::PairedGame& game : event.rounds.back().games) {
        if (Room* room = game.result ? nullptr : game_under_way(event, game, now)) rooms.push_back(room);
    }
    return rooms;
}

void Boards::open(Scorebook& book, int board, Instant now) const {
    const Tournament& event = book.event();
    const proto::TournamentPlan& plan = event.heading.plan;
    proto::PairedGame game = *find_game(event, book.last_round(), board);
    if (game.result || !plan.is_online) return;

    RoomPlan room_plan{.settings = plan.settings, .policy = RoomPolicy::of_a_tournament(), .circle = circle_of(plan)};
    room_plan.players = {occupant_for(event, game.opener), occupant_for(event, game.other)};
    room_plan.tournament = {book.id(), plan.name, book.last_round(), board, plan.no_show};
    Room& room = rooms_.open(room_plan, {}, now);
    room.broadcast().set_officials(officials_of(event), now);
    if (event.heading.is_paused) {
        room.set_paused(true, now);
        rooms_.settle(room, now);
    }
    game.room = room.code();
    game.game = room.state().game;
    book.put_game(book.last_round(), game);

    // In a cluster each front calls its own clients, on seeing the room's card.
    const SharedText call = serialise(call_to(room.card()));
    for (const int entrant : {game.opener, game.other}) players_.tell(player_of(event, entrant).id, call);
}

void Boards::append(Scorebook& book, const std::vector<tournament::Board>& boards, Instant now) const {
    for (const tournament::Board& board : boards) {
        const proto::PairedGame game{
            .opener = board.opener, .other = board.other, .result = board.result, .is_decider = board.is_decider};
        open(book, book.put_game(book.last_round(), game), now);
    }
}

void Boards::rule(Room& room, tournament::Outcome outcome, Instant now) const {
    room.rule(outcome, now);
    rooms_.settle(room, now);
}

void Boards::admit_officials(const Tournament& event, Instant now) const {
    const std::vector<PlayerId> officials = officials_of(event);
    for (Room* room : games_under_way(event, now)) room->broadcast().set_officials(officials, now);
}

void Boards::take_result(Scorebook& book, const GameEnded& ended) {
    const proto::TournamentRoom& fixture = ended.fixture.value().room;
    const proto::PairedGame* game = find_game(book.event(), fixture.round, fixture.board);
    if (game == nullptr || game->game != ended.game.id || game->result || !ended.outcome) return;
    book.put_result(fixture.round, fixture.board, *ended.outcome);

    // Whoever stays away would spoil the next pairing too, where that depends on who is there.
    const bool pairs_anew = book.heading().plan.system == tournament::System::swiss || is_arena(book.event());
    const PerSeat<int> entrants{game->opener, game->other};
    for (const Seat seat : both_seats) {
        if (ended.fixture->has_come[seat] || !has_forfeited(seat, *ended.outcome)) continue;
        book.log(nullptr, {proto::TournamentAct::no_show, fixture.round, fixture.board, entrants[seat]});
        if (pairs_anew) book.withdraw(player_of(book.event(), entrants[seat]).id);
    }
}

void Boards::tell(PlayerId player, const SharedText& message) const {
    players_.tell(player, message);
    cluster_.spread(rumour::Word{player, message});
}

/// A guest sits under the name that the table has, whatever they have called themselves since.
Player Boards::occupant_for(const Tournament& event, int entrant) const {
    const Player& copy = player_of(event, entrant);
    const Player* present = players_.find(copy.id);
    Player occupant = present != nullptr ? *present : copy;
    occupant.name = find_entrant(event, entrant)->name;
    return occupant;
}

}  // namespace gomoku::server
