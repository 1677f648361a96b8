#include "server/core/rooms/table.hpp"

#include "server/core/base/secrets.hpp"

namespace gomoku::server {
namespace {

using proto::Error;
using proto::ErrorCode;
using proto::Permission;

Error stale() {
    return {ErrorCode::stale, "the game has moved on since that was sent"};
}

}  // namespace

Table::Table(SavedRoom saved, Journal& journal, Effects& effects, Instant now)
    : effects_(effects),
      facts_(std::move(saved.facts)),
      match_(std::move(saved.match)),
      log_(std::move(saved.entries), journal),
      rating_changes_(saved.rating_changes),
      needs_checkpoints_(match_.clock().has_value()) {
    if (!facts_.policy.aborts) match_.count_games_from_their_start();
    match_.resume_with_nobody_online(now);
    if (match_.status() == Status::playing) grace_until_ = now + Match::restart_grace;
    for (const Seat seat : both_seats) {
        if (computer_at(seat)) match_.set_online(seat, true, now);
        if (holder_of(seat)) events_.emplace_back(SeatTaken{*facts_.holders[seat]});
    }
    note_holders();
}

void Table::describe(Instant now, proto::RoomState& state) const {
    state.code = facts_.code;
    state.settings = facts_.settings;
    state.locked = facts_.password_hash.has_value();
    state.game = facts_.game_id;
    state.host = facts_.host;
    describe_match(match_, now, state);
    if (facts_.fixture) {
        state.tournament = facts_.fixture->room;
        if (awaits_a_no_show()) state.until_claim.reset();
        if (state.result) state.result->cause = cause_of(facts_, match_);
        if (state.result && state.result->cause == Cause::annulled) state.score = {};
    }
    for (const Seat seat : both_seats) {
        state.seats[seat] = facts_.holders[seat] ? std::optional(describe_holder(seat)) : std::nullopt;
        adjust_permissions(seat, state.may.value()[seat]);
    }
    state.invited = facts_.invited ? std::optional(person_of(*facts_.invited)) : std::nullopt;
    state.rating_changes = rating_changes_;
    state.barred.clear();
    for (const auto& [player, until] : facts_.barred_until) {
        if (now < until) state.barred.push_back(to_string(player));
    }
}

/// Turns what the match would take from a seat into what the table would.
void Table::adjust_permissions(Seat seat, proto::Permissions& may) const {
    if (!holder_of(seat)) {
        may = computer_at(seat) ? proto::Permissions{} : proto::Permissions{Permission::sit};
        return;
    }
    if (check_policy(action::MakeOffer{OfferKind::rematch})) may.set(Permission::rematch, false);
    if (!facts_.policy.pauses) {
        may.set(Permission::pause, false);
        may.set(Permission::resume, false);
    }
    if (awaits_a_no_show()) may.set(Permission::claim, false);
    // The first test spares nearly every move the making of a refusal.
    may.set(Permission::unseat, match_.can_vacate() && !check_unseat(seat) && !computer_at(other(seat)));
}

std::optional<Instant> Table::next_permission(Instant since) const {
    std::optional<Instant> next = match_.next_permission(since);
    for (const auto& [player, until] : facts_.barred_until) {
        if (until > since) next = earliest({next, until});
    }
    return next;
}

Verdict Table::check_freshness(Seat seat, const proto::request::Play& request, Instant now) const {
    const auto turn = match_.turn();
    const bool is_stale =
        (request.turn && turn && request.turn != turn->id) || (request.game && request.game != facts_.game_id);
    if (!is_stale) return std::nullopt;
    const auto refusal = match_.check(seat, request.action, now);
    return refusal == Refusal::not_playing || refusal == Refusal::paused ? std::nullopt : Verdict(stale());
}

std::variant<Error, Change> Table::act(Seat seat, const Action& action, Instant now) {
    if (auto refusal = check_policy(action)) return *refusal;
    const bool was_playing = match_.status() == Status::playing;
    const bool may_restart = was_playing && match_.offer() && match_.offer()->kind == OfferKind::rematch;
    const auto before_restart = may_restart ? std::optional(match_) : std::nullopt;

    const Outcome outcome = match_.apply(seat, action, now);
    if (const auto* refusal = std::get_if<Refusal>(&outcome)) return proto::to_error(*refusal, action);

    const Change change = std::get<Change>(outcome);
    if (change == Change::start) {
        if (before_restart) report_end(*before_restart);
        note_new_game();
        checkpoint(now);
    } else if (was_playing && match_.status() == Status::finished) {
        report_end(match_);
        checkpoint(now);
    } else if (needs_checkpoints_) {
        checkpoint(now);
    } else {
        log_.append(facts_, match_, seat, action, now);
    }
    if (change == Change::move || change == Change::decision) note_turn(seat);
    return change;
}

Verdict Table::abort(const std::optional<std::string>& game, Instant now) {
    if (match_.status() != Status::playing) return Error{ErrorCode::not_playing, "no game is being played"};
    if (game && game != facts_.game_id) return stale();
    if (!facts_.policy.aborts) return Error{ErrorCode::wrong_action, "a game in this room counts from its start"};
    if (std::holds_alternative<Refusal>(match_.abort(now)))
        return Error{ErrorCode::wrong_action, "both players have moved, so the game counts"};
    report_end(match_);
    checkpoint(now);
    return std::nullopt;
}

std::optional<Change> Table::expire(Instant now) {
    const auto change = facts_.fixture ? expire_fixture(now) : match_.expire(now);
    if (change && match_.status() == Status::finished) {
        report_end(match_);
        checkpoint(now);
    }
    return change;
}

void Table::discard() {
    if (match_.status() == Status::playing) report_end(match_);
    for (const Seat seat : both_seats) {
        if (const auto player = holder_of(seat)) events_.emplace_back(SeatFreed{*player});
    }
    log_.remove(facts_.code);
}

void Table::set_followed(bool by_anyone, Instant now) {
    is_followed_ = by_anyone;
    if (!is_empty() && note_desertion(now)) checkpoint(now);
}

void Table::await(Seat seat, Instant now) {
    match_.await(seat, now);
    grace_until_ = now + Match::restart_grace;
    needs_checkpoints_ = match_.clock().has_value();
}

bool Table::note_ping(Seat seat, Instant now) {
    if (!match_.clock() && !match_.awaits(seat, now)) return false;
    lags_[seat].note_ping(now);
    match_.set_lag(seat, lags_[seat].forgivable());
    return true;
}

bool Table::note_pong(Seat seat, Duration round_trip, Instant now) {
    lags_[seat].note_pong(round_trip);
    match_.set_lag(seat, lags_[seat].forgivable());
    if (!match_.awaits(seat, now)) return false;
    match_.set_online(seat, true, now);
    return true;
}

Verdict Table::check_policy(const Action& action) const {
    const auto* offer = std::get_if<action::MakeOffer>(&action);
    const bool is_about_a_pause =
        std::holds_alternative<action::Resume>(action) || (offer != nullptr && offer->kind == OfferKind::pause);
    if (is_about_a_pause && !facts_.policy.pauses)
        return Error{ErrorCode::wrong_action, "only the arbiter pauses and resumes here"};
    if (std::holds_alternative<action::Claim>(action) && awaits_a_no_show())
        return Error{ErrorCode::wrong_action, "your opponent still has time to come"};
    if (offer == nullptr || offer->kind != OfferKind::rematch) return std::nullopt;
    if (match_.status() == Status::playing ? facts_.policy.restarts : facts_.policy.rematches) return std::nullopt;
    return Error{ErrorCode::wrong_action, "this room allows no new game now"};
}

void Table::note_new_game() {
    facts_.game_id = random_hex(effects_);
    facts_.game_began = effects_.wall_time();
    rating_changes_.reset();
    for (const Seat seat : both_seats) {
        lags_[seat].note_new_game();
        match_.set_lag(seat, lags_[seat].forgivable());
    }
}

void Table::note_turn(Seat seat) {
    lags_[seat].note_turn();
    match_.set_lag(seat, lags_[seat].forgivable());
    if (match_.game().moves().size() != 1) return;
    for (const Seat each : both_seats) {
        if (const auto player = holder_of(each)) events_.emplace_back(FirstStone{*player});
    }
}

void Table::report_end(const Match& match) {
    const auto outcome = facts_.fixture ? outcome_of(*facts_.fixture, match) : std::nullopt;
    events_.emplace_back(
        GameEnded{finished_game_of(facts_, match, effects_.wall_time()), facts_.code, facts_.fixture, outcome});
}

bool Table::note_desertion(Instant now) {
    const bool deserted = !is_followed_ && match_.status() != Status::playing;
    if (deserted == facts_.deserted_since.has_value()) return false;
    facts_.deserted_since = deserted ? std::optional(now) : std::nullopt;
    return true;
}

void Table::checkpoint(Instant now) {
    note_desertion(now);
    log_.checkpoint(facts_, match_);
    needs_checkpoints_ = match_.clock() && (match_.awaits(Seat::first, now) || match_.awaits(Seat::second, now));
}

}  // namespace gomoku::server
