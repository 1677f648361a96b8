#include "tests/simulation/play.hpp"

namespace gomoku::test {
namespace {

using namespace std::chrono_literals;

/// Mostly along a row of one's own, so that fives come about; in renju black crowds together, so that fouls do.
Point pick_point(Dice& dice, const proto::RoomState& room, Seat me) {
    const auto below = [&](int limit) { return static_cast<int>(dice.below(limit)); };
    const auto& only = room.turn->only;
    if (only && !dice.one_in(10)) return only->at(dice.below(only->size()));
    if (room.settings.rule == Rule::renju && me == room.black) return {6 + below(4), 6 + below(4)};
    const int side = std::min(room.settings.size, 6);
    return {below(side), dice.one_in(4) ? below(side) : static_cast<int>(me)};
}

Action pick_deed(Dice& dice, const proto::RoomState& room, Seat me) {
    const proto::TurnState& turn = room.turn.value();
    if (turn.action == TurnAction::choose) return action::Choose{dice.any<Option>()};
    if (turn.action == TurnAction::declare) return action::Declare{static_cast<int>(dice.below(10))};
    if (turn.action == TurnAction::propose) {
        action::Propose proposal;
        const int row = static_cast<int>(dice.below(15));
        for (int x = 0; x < room.fifths.value().count; ++x) proposal.points.push_back({x, row});
        return proposal;
    }
    if (turn.may_pass && dice.one_in(8)) return action::Pass{};
    return action::Move{pick_point(dice, room, me)};
}

Action pick_action(Dice& dice, const proto::RoomState& room, Seat me) {
    if (room.offer && !dice.one_in(3)) {
        return room.offer->by == me && dice.one_in(4) ? Action(action::Withdraw{})
                                                      : action::Answer{room.offer->id, !dice.one_in(4)};
    }
    if (room.until_claim && dice.one_in(3)) return action::Claim{};
    if (!room.turn) return action::MakeOffer{OfferKind::rematch};
    if (dice.one_in(60)) return action::Resign{};
    if (room.paused && dice.one_in(3)) return action::Resume{};
    if (dice.one_in(12)) return action::MakeOffer{dice.one_in(2) ? OfferKind::undo : dice.any<OfferKind>()};
    return pick_deed(dice, room, me);
}

}  // namespace

proto::Settings pick_settings(Dice& dice) {
    const auto rule = dice.any<Rule>();
    Opening opening = Opening::free;
    if (!dice.one_in(3)) opening = dice.any<Opening>();
    while (!fits(opening, rule)) opening = dice.any<Opening>();
    int size = 5 + static_cast<int>(dice.below(2));
    while (!fits(size, rule, opening)) ++size;

    proto::Settings settings{.rule = rule, .size = size, .opening = opening, .fouls = dice.any<Fouls>()};
    if (dice.one_in(3)) settings.spectator_delay = dice.one_of<Duration>({3s, 30s, 3min});
    if (dice.one_in(3)) return settings;
    settings.clock = TimeControl{std::array<Duration, 3>{11s, 5min, 24h}.at(dice.below(3)), dice.one_in(2) ? 0s : 2s};
    if (dice.one_in(3)) settings.clock->per_turn = dice.one_in(2) ? 5s : 80s;
    return settings;
}

proto::Request pick_play(Dice& dice, const proto::Snapshot& view) {
    const proto::RoomState& room = view.state;
    if (dice.one_in(room.abortable ? 40 : 200)) return proto::request::Abort{room.game};
    const auto turn = room.turn ? std::optional(room.turn->id) : std::nullopt;
    return proto::request::Play{pick_action(dice, room, view.you.value_or(Seat::first)), turn, room.game};
}

std::string pick_line(Dice& dice) {
    return "line " + std::to_string(dice.below(std::numeric_limits<std::size_t>::max()));
}

}  // namespace gomoku::test
