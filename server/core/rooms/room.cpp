#include "server/core/rooms/room.hpp"

#include "common/computer/computer.hpp"
#include "server/core/lobby/live_list.hpp"

namespace gomoku::server {

using proto::Event;

RoomCard Room::card() const {
    const RoomFacts& facts = table_.facts();
    return {.listing = listing_of(state()),
            .circle = facts.circle,
            .tournament = state().tournament,
            .invited = facts.invited ? std::optional(facts.invited->id) : std::nullopt,
            .to_act = to_act(),
            .moves = static_cast<int>(state().moves.size()),
            .is_spent = table_.is_spent()};
}

std::optional<Seat> Room::to_act() const {
    const auto& turn = state().turn;
    return turn && !state().paused ? std::optional(turn->seat) : std::nullopt;
}

void Room::follow(Visitor visitor, Instant now) {
    const PlayerId player = visitor.player->id;
    const auto seat = table_.seat_of(player);
    const bool comes_online = seat && !table_.match().is_online(*seat);
    broadcast_.add(visitor);
    if (comes_online) table_.set_online(*seat, true, now);
    if (seat) measure_lag(*seat, visitor.connection, now);
    note_followers(now);
    if (comes_online) {
        broadcast_.publish(Event::presence, seat, now, player);
    } else {
        broadcast_.show(visitor, now);
    }
}

void Room::sit(Visitor visitor, Seat seat, Instant now) {
    PerSeat<std::optional<Player>> players;
    players[seat] = *visitor.player;
    arrive(visitor, seat, now);
    table_.seat(players, now);
    broadcast_.publish(Event::start, seat, now, visitor.player->id);
}

void Room::open_with(const PerSeat<std::optional<Player>>& players, std::span<const Visitor> present, Instant now) {
    for (const Visitor visitor : present)
        arrive(visitor, visitor.player->id == players.first.value().id ? Seat::first : Seat::second, now);
    table_.seat(players, now);
    if (present.size() == 1) {  // Clients may count on a creator's first state having the seq 1.
        broadcast_.publish(Event::start, std::nullopt, now, present.front().player->id);
        return;
    }
    broadcast_.start_over(now);
    for (const Visitor visitor : present) broadcast_.show(visitor, now);
}

void Room::arrive(Visitor visitor, Seat seat, Instant now) {
    broadcast_.add(visitor);
    note_followers(now);
    table_.set_online(seat, true, now);
    measure_lag(seat, visitor.connection, now);
}

void Room::unfollow(Visitor visitor, Instant now) {
    const PlayerId player = visitor.player->id;
    if (!broadcast_.audience().includes(player)) return;
    broadcast_.remove(visitor);
    note_followers(now);
    if (const auto seat = table_.seat_of(player); seat && !broadcast_.audience().includes(player)) {
        table_.set_online(*seat, false, now);
        broadcast_.publish(Event::presence, seat, now);
    }
}

void Room::leave(Visitor visitor, Instant now) {
    const auto seat = table_.seat_of(visitor.player->id);
    if (!seat || !table_.can_leave()) {
        unfollow(visitor, now);
        return;
    }
    broadcast_.remove(visitor);
    table_.vacate(*seat, now);
    if (table_.is_empty()) return;  // The room is about to close, and that is all that its followers need to hear.
    note_followers(now);
    broadcast_.publish(Event::leave, seat, now, visitor.player->id);
}

Verdict Room::act(Seat seat, const Action& action, Instant now) {
    const auto outcome = table_.act(seat, action, now);
    if (const auto* refusal = std::get_if<proto::Error>(&outcome)) return *refusal;
    broadcast_.publish(proto::event_of(std::get<Change>(outcome)), seat, now);

    const auto offer = table_.match().offer();
    if (offer && table_.computer_at(other(offer->by)))
        act(other(offer->by), action::Answer{offer->id, computer::accepts(offer->kind)}, now);
    return std::nullopt;
}

Verdict Room::abort(Seat by, const std::optional<std::string>& game, Instant now) {
    if (auto refusal = table_.abort(game, now)) return refusal;
    broadcast_.publish(Event::abort, by, now);
    return std::nullopt;
}

Verdict Room::unseat(Seat by, Instant now) {
    if (auto refusal = table_.check_unseat(by)) return refusal;
    const auto guest = table_.holder_of(other(by));
    table_.unseat(by, now);
    broadcast_.publish(Event::unseat, by, now, guest);
    return std::nullopt;
}

void Room::refresh(const Player& player, Instant now) {
    table_.refresh(player, now);
    broadcast_.announce_players(now);
}

void Room::evict(PlayerId player, Instant now) {
    const Seat seat = table_.seat_of(player).value();
    run_due(now);
    if (table_.match().status() == Status::playing) act(seat, action::Resign{}, now);
    if (!table_.can_leave()) return;
    table_.vacate(seat, now);
    if (!table_.is_empty()) broadcast_.publish(Event::leave, seat, now, player);
}

void Room::show_rating_changes(std::int64_t of_black, std::int64_t of_white, Instant now) {
    const bool first_is_black = table_.match().black() == Seat::first;
    table_.set_rating_changes({first_is_black ? of_black : of_white, first_is_black ? of_white : of_black});
    broadcast_.publish(Event::rating, std::nullopt, now);
}

void Room::rule(tournament::Outcome outcome, Instant now) {
    table_.rule(outcome, now);
    broadcast_.publish(Event::ruling, std::nullopt, now);
}

void Room::set_paused(bool paused, Instant now) {
    table_.set_paused(paused, now);
    broadcast_.publish(paused ? Event::pause : Event::resume, std::nullopt, now);
}

void Room::add_time(PerSeat<Duration> times, Instant now) {
    table_.add_time(times, now);
    broadcast_.publish(Event::clock, std::nullopt, now);
}

void Room::measure_lag(Seat seat, ConnectionId connection, Instant now) {
    if (table_.note_ping(seat, now)) effects_.measure_lag(connection);
}

void Room::note_lag(Visitor visitor, Duration round_trip, Instant now) {
    const auto seat = table_.seat_of(visitor.player->id);
    if (!seat || !table_.note_pong(*seat, round_trip, now)) return;
    const auto turn = table_.match().turn();
    if (table_.match().clock() && turn && turn->seat == seat) broadcast_.publish(Event::clock, std::nullopt, now);
}

void Room::recover(Outage outage, Instant now) {
    for (const Seat seat : both_seats) {
        const bool may_be_cut_off =
            outage == Outage::of_process || (outage == Outage::of_storage && !table_.match().is_online(seat));
        if (table_.holder_of(seat) && may_be_cut_off) await(seat, now);
    }
    tell_time(now);
}

bool Room::await_the_cut_off(const IsCutOff& is_cut_off, Instant now) {
    if (table_.match().status() != Status::playing) return false;
    bool awaits_anyone = false;
    for (const Seat seat : both_seats) {
        const auto holder = table_.holder_of(seat);
        if (!holder) continue;
        const std::vector<ConnectionId> connections = broadcast_.audience().connections_of(*holder);
        if (!connections.empty() && std::ranges::none_of(connections, is_cut_off)) continue;
        await(seat, now);
        awaits_anyone = true;
    }
    if (awaits_anyone) tell_time(now);
    return awaits_anyone;
}

void Room::await(Seat seat, Instant now) {
    table_.await(seat, now);
    // A request proves nothing, for it may have lain in the socket since before its sender gave up. A pong does.
    for (const ConnectionId connection : broadcast_.audience().connections_of(table_.holder_of(seat).value()))
        measure_lag(seat, connection, now);
}

void Room::tell_time(Instant now) {
    const Match& match = table_.match();
    if (match.turn() && (match.clock() || match.until_claim(now))) broadcast_.publish(Event::clock, std::nullopt, now);
}

std::optional<Work<Deed>> Room::begin_search(Instant now) {
    const Match& match = table_.match();
    const auto turn = match.turn();
    const auto level = turn ? table_.computer_at(turn->seat) : std::nullopt;
    if (!level || match.is_paused() || std::exchange(is_searching_, true)) return std::nullopt;
    const auto search = [game = match.game(), level = *level, seed = effects_.random()](Workbench& bench) {
        return computer::take_turn(game, level, seed, [&bench] { return bench.must_stop(); });
    };
    const Duration pause = limits_.computer_pauses ? computer::pause_before_thinking(match, *level, now) : Duration();
    return {{Lane::searching, search, computer::thinking_time(match, now), pause}};
}

void Room::finish_search(TurnId turn, const Deed& deed, Instant now) {
    is_searching_ = false;
    run_due(now);
    // The turn may have been undone meanwhile. If the game was paused, the deed is refused and sought anew later.
    const auto current = table_.match().turn();
    if (current && current->id == turn) act(current->seat, to_action(deed), now);
}

std::optional<Instant> Room::expiry() const {
    const auto since = table_.facts().deserted_since;
    if (!since) return std::nullopt;
    if (table_.match().status() != Status::finished) return *since + limits_.waiting_room_life;
    return *since + std::min(limits_.finished_room_life, table_.is_spent() ? spent_room_life : Duration::max());
}

std::optional<Instant> Room::next_due() const {
    return earliest({expiry(), table_.deadline(), broadcast_.next_due()});
}

void Room::run_due(Instant now) {
    if (const auto change = table_.expire(now)) broadcast_.publish(proto::event_of(*change), std::nullopt, now);
    broadcast_.run_due(now);
    note_followers(now);  // A restart has taken them all away.
}

}  // namespace gomoku::server
