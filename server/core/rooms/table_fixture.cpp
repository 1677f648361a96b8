// What is particular to a table in a tournament: no-shows, and the arbiter's powers.

#include "server/core/rooms/table.hpp"

namespace gomoku::server {

void Table::set_online(Seat seat, bool online, Instant now) {
    match_.set_online(seat, online, now);
    const bool comes_first = online && facts_.fixture && !facts_.fixture->has_come[seat];
    if (!comes_first || match_.status() != Status::playing) return;
    facts_.fixture->has_come[seat] = true;
    checkpoint(now);
}

bool Table::awaits_a_no_show() const {
    return facts_.fixture && !(facts_.fixture->has_come.first && facts_.fixture->has_come.second);
}

std::optional<Instant> Table::no_show_deadline() const {
    if (!awaits_a_no_show() || match_.status() != Status::playing || match_.is_paused()) return std::nullopt;
    return std::max(facts_.fixture.value().no_show_at, grace_until_);
}

std::optional<Instant> Table::deadline_of_fixture() const {
    if (const auto since = match_.paused_since()) return *since + longest_adjournment;
    return earliest({match_.deadline(), no_show_deadline()});
}

std::optional<Change> Table::expire_fixture(Instant now) {
    Fixture& fixture = facts_.fixture.value();
    const auto due = deadline_of_fixture();
    if (!due || now < *due) return std::nullopt;
    if (match_.is_paused()) {
        fixture.ruling = tournament::Outcome::both_forfeit;
        match_.adjudicate(std::nullopt, Reason::aborted, now);
        return Change::abandon;
    }
    if (due == no_show_deadline()) {
        const Seat absent = fixture.has_come.first ? Seat::second : Seat::first;
        fixture.ruling = fixture.has_come[other(absent)] ? forfeit_by(absent) : tournament::Outcome::both_forfeit;
        match_.adjudicate(winner_of(*fixture.ruling), Reason::abandoned, now);
        return Change::abandon;
    }
    const auto change = match_.expire(now);
    const auto outcome = change ? outcome_of(fixture, match_) : std::nullopt;
    if (const auto winner = outcome ? winner_of(*outcome) : std::nullopt; winner && !fixture.has_come[other(*winner)])
        fixture.ruling = forfeit_by(other(*winner));
    return change;
}

void Table::rule(tournament::Outcome outcome, Instant now) {
    facts_.fixture.value().ruling = outcome;
    match_.adjudicate(winner_of(outcome), Reason::arbiter, now);
    report_end(match_);
    checkpoint(now);
}

void Table::set_paused(bool paused, Instant now) {
    Fixture& fixture = facts_.fixture.value();
    if (!paused) {
        fixture.no_show_at = now + fixture.room.no_show;
        match_.renew_turn(now);
    }
    match_.set_paused(paused, now);
    checkpoint(now);
}

void Table::add_time(PerSeat<Duration> times, Instant now) {
    for (const Seat seat : both_seats) match_.add_time(seat, times[seat]);
    checkpoint(now);
}

}  // namespace gomoku::server
