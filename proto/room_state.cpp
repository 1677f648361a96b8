#include "proto/room_state.hpp"

namespace gomoku::proto {
namespace {

TurnState describe_turn(const Turn& turn, const Game& game) {
    Task task = game.task();
    TurnState state{.id = turn.id, .seat = turn.seat, .action = task.action};
    if (task.action == TurnAction::move) state.stone = game.to_move();
    state.step = task.step;
    state.only = std::move(task.only);
    state.forbidden.insert(task.forbidden.begin(), task.forbidden.end());
    state.may_pass = task.may_pass;
    state.options.assign(task.options.begin(), task.options.end());
    state.most_fifths = task.most_fifths;
    state.same = std::move(task.same);
    return state;
}

Permissions permissions_of(Seat seat, const Match& match, Instant now) {
    const auto takes = [&](const Action& action) { return !match.check(seat, action, now); };
    Permissions may;
    may.set(Permission::undo, takes(action::MakeOffer{OfferKind::undo}));
    may.set(Permission::draw, takes(action::MakeOffer{OfferKind::draw}));
    may.set(Permission::rematch, takes(action::MakeOffer{OfferKind::rematch}));
    may.set(Permission::pause, takes(action::MakeOffer{OfferKind::pause}));
    may.set(Permission::answer, match.offer() && takes(action::Answer{match.offer()->id}));
    may.set(Permission::withdraw, takes(action::Withdraw{}));
    may.set(Permission::resign, takes(action::Resign{}));
    may.set(Permission::abort, match.can_abort());
    may.set(Permission::resume, takes(action::Resume{}));
    may.set(Permission::claim, takes(action::Claim{}));
    return may;
}

}  // namespace

bool is_known(const Settings& settings) {
    return settings.rule.known() && settings.opening.known() && settings.fouls.known();
}

Rules rules_of(const Settings& settings) {
    return {.rule = settings.rule.known().value(),
            .size = settings.size,
            .opening = settings.opening.known().value(),
            .clock = settings.clock,
            .undo = settings.undo,
            .fouls = settings.fouls.known().value()};
}

Settings settings_of(const Rules& rules) {
    return {.rule = rules.rule,
            .size = rules.size,
            .opening = rules.opening,
            .clock = rules.clock,
            .undo = rules.undo,
            .fouls = rules.fouls};
}

ResultState state_of(const Result& result, std::optional<Cause> cause) {
    return {.winner = result.winner, .reason = result.reason, .line = result.line, .cause = cause};
}

void describe_match(const Match& match, Instant now, RoomState& state) {
    state.status = match.status();
    state.black = match.black();
    state.score = match.score();
    state.until_claim = match.until_claim(now);
    state.moves = match.game().moves();
    state.opening_stones = match.game().opening().stones();
    state.paused = match.is_paused();
    state.abortable = match.can_abort();
    state.may = {permissions_of(Seat::first, match, now), permissions_of(Seat::second, match, now)};
    state.clock = match.clock() ? std::optional(match.clock()->read(now)) : std::nullopt;

    const auto turn = match.turn();
    state.fifths = turn ? match.game().opening().fifths() : std::nullopt;
    if (!turn) state.turn.reset();
    // A turn never changes, so its forbidden points are sought only once.
    if (turn && (!state.turn || state.turn->id != turn->id)) state.turn = describe_turn(*turn, match.game());

    state.offer.reset();
    if (const auto& offer = match.offer()) {
        state.offer = OfferState{.id = offer->id, .kind = offer->kind, .by = offer->by, .plies = offer->plies};
    }
    state.result.reset();
    if (const auto& result = match.game().result()) state.result = state_of(*result, match.cause());
}

Event event_of(Change change) {
    switch (change) {
        case Change::decision: return Event::decision;
        case Change::offer: return Event::offer;
        case Change::decline: return Event::decline;
        case Change::withdraw: return Event::withdraw;
        case Change::undo: return Event::undo;
        case Change::draw: return Event::draw;
        case Change::resign: return Event::resign;
        case Change::claim: return Event::claim;
        case Change::abort: return Event::abort;
        case Change::start: return Event::start;
        case Change::pause: return Event::pause;
        case Change::resume: return Event::resume;
        case Change::flag: return Event::flag;
        case Change::abandon: return Event::abandon;
        case Change::clock: return Event::clock;
        case Change::move: break;
    }
    return Event::move;
}

}  // namespace gomoku::proto
