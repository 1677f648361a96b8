// Who sits at a table, and who may.

#include <cassert>
#include <cmath>

#include "server/core/rooms/table.hpp"

namespace gomoku::server {

using proto::Error;
using proto::ErrorCode;

std::optional<PlayerId> Table::holder_of(Seat seat) const {
    const auto& holder = facts_.holders[seat];
    return holder && !computer_at(seat) ? std::optional(holder->id) : std::nullopt;
}

std::optional<Seat> Table::seat_of(PlayerId player) const {
    for (const Seat seat : both_seats) {
        if (holder_of(seat) == player) return seat;
    }
    return std::nullopt;
}

std::optional<int> Table::computer_at(Seat seat) const {
    const auto& holder = facts_.holders[seat];
    return holder ? level_of(holder->id) : std::nullopt;
}

bool Table::is_spent() const {
    return match_.status() == Status::finished && (computer_at(Seat::second) || !facts_.policy.frees_seats);
}

bool Table::admits(const Player& player) const {
    return seat_of(player.id) || is_staff(player) || belongs_to(player, facts_.circle);
}

bool Table::needs_password_of(const Player& player) const {
    const auto holds_her_pupil = [&](Seat seat) {
        return facts_.holders[seat] && is_teacher_of(player, *facts_.holders[seat]);
    };
    return facts_.password_hash && !seat_of(player.id) && !is_staff(player) &&
           std::ranges::none_of(both_seats, holds_her_pupil);
}

std::variant<Seat, Error> Table::seat_open_to(const Player& player, Instant now) const {
    const Seat seat = facts_.holders.first ? Seat::second : Seat::first;
    const auto bar = facts_.barred_until.find(player.id);
    const bool is_barred = bar != facts_.barred_until.end() && now < bar->second;
    if (facts_.settings.rated && !player.is_member()) return account_needed();
    if (facts_.holders[seat] || is_barred || (facts_.invited && facts_.invited->id != player.id))
        return Error{ErrorCode::room_full, "no seat is open to you"};
    if (!belongs_to(player, facts_.circle)) return kept_to_class();
    if (is_either_blocked(player, facts_.holders[other(seat)].value())) return blocked_error();
    return seat;
}

void Table::refresh(const Player& player, Instant now) {
    const RoomFacts before = facts_;
    for (std::optional<Player>* copy : {&facts_.holders.first, &facts_.holders.second, &facts_.invited}) {
        if (*copy && (*copy)->id == player.id) (*copy)->follow(player, effects_.wall_time());
    }
    note_holders();
    if (facts_ != before) checkpoint(now);
}

bool Table::is_invitation_void() const {
    return facts_.invited && (!belongs_to(*facts_.invited, facts_.circle) ||
                              is_either_blocked(*facts_.invited, facts_.holders[facts_.host].value()));
}

proto::Occupant Table::describe_holder(Seat seat) const {
    const Player& holder = facts_.holders[seat].value();
    proto::Occupant occupant{to_string(holder.id),   holder.name,       holder.kind,
                             match_.is_online(seat), computer_at(seat), holder.is_member()};
    if (const auto& rating = ratings_[seat]) {
        occupant.rating = rating->rounded;
        occupant.is_provisional = rating->is_provisional;
    }
    return occupant;
}

void Table::note_holders() {
    for (const Seat seat : both_seats) {
        const auto& holder = facts_.holders[seat];
        ratings_[seat].reset();
        if (!holder || !holder->is_member()) continue;
        if (!facts_.circle) facts_.circle = circle_of(*holder);
        const rating::Rating rating = holder->account()->rating_in(match_.game().rules().rule).at(effects_.wall_time());
        ratings_[seat] = {static_cast<int>(std::lround(rating.value)), rating::is_provisional(rating)};
    }
}

void Table::seat(const PerSeat<std::optional<Player>>& players, Instant now) {
    for (const Seat seat : both_seats) {
        if (!players[seat]) continue;
        assert(!facts_.holders[seat] && !seat_of(players[seat]->id));
        facts_.holders[seat] = players[seat];
        if (computer_at(seat)) {
            match_.set_online(seat, true, now);
        } else {
            events_.emplace_back(SeatTaken{*players[seat]});
        }
    }
    note_holders();
    if (facts_.holders.first && facts_.holders.second) {
        facts_.invited.reset();
        match_.start(now);
        if (facts_.fixture) match_.start_clock(now);
        note_new_game();
    }
    checkpoint(now);
}

Verdict Table::check_unseat(Seat by) const {
    if (!facts_.policy.frees_seats) return Error{ErrorCode::wrong_action, "the seats of this room are fixed"};
    if (by != facts_.host) return Error{ErrorCode::wrong_action, "only whoever sat down first can free a seat"};
    if (!facts_.holders[other(by)]) return Error{ErrorCode::wrong_action, "the other seat is free"};
    if (!match_.can_vacate()) return Error{ErrorCode::wrong_action, "a game is under way"};
    return std::nullopt;
}

void Table::vacate(Seat seat, Instant now) {
    if (const auto player = holder_of(seat)) events_.emplace_back(SeatFreed{*player});
    facts_.holders[seat].reset();
    if (is_empty()) return;  // It is about to be discarded.

    facts_.host = other(seat);
    match_.vacate(seat);
    if (match_.status() == Status::waiting) facts_.game_id.reset();
    checkpoint(now);
}

void Table::unseat(Seat by, Instant now) {
    auto& bars = facts_.barred_until;
    std::erase_if(bars, [now](const auto& bar) { return bar.second <= now; });
    if (bars.size() >= most_barred)
        bars.erase(std::ranges::min_element(bars, {}, [](const auto& bar) { return bar.second; }));
    if (const auto guest = holder_of(other(by))) bars[*guest] = now + unseat_bar;
    vacate(other(by), now);
}

}  // namespace gomoku::server
