#include "tests/simulation/person.hpp"

namespace gomoku::test {
namespace {

namespace request = proto::request;

constexpr const char* password = "sesame";

template <Named Enum>
Enum pick_any(Dice& dice) {
    return names<Enum>.at(dice.below(names<Enum>.size())).value;
}

proto::Settings pick_settings(Dice& dice) {
    using namespace std::chrono_literals;
    const auto rule = pick_any<Rule>(dice);
    Opening opening = Opening::free;
    if (!dice.one_in(3)) opening = pick_any<Opening>(dice);
    while (!fits(opening, rule)) opening = pick_any<Opening>(dice);
    int size = 5 + static_cast<int>(dice.below(2));
    while (!fits(size, rule, opening)) ++size;

    proto::Settings settings{.rule = rule, .size = size, .opening = opening, .fouls = pick_any<Fouls>(dice)};
    if (dice.one_in(3)) return settings;
    settings.clock = TimeControl{std::array<Duration, 3>{11s, 5min, 24h}.at(dice.below(3)), dice.one_in(2) ? 0s : 2s};
    if (dice.one_in(3)) settings.clock->per_turn = dice.one_in(2) ? 5s : 80s;
    return settings;
}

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
    if (turn.action == TurnAction::choose) return action::Choose{pick_any<Option>(dice)};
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

proto::Request pick_entry(Dice& dice, const std::deque<std::string>& codes) {
    if (dice.one_in(10)) return request::Seek{{.size = 5}};
    const auto maybe_password = dice.one_in(5) ? std::optional<std::string>(password) : std::nullopt;
    if (!codes.empty() && !dice.one_in(5)) {
        return request::Join{codes[dice.below(codes.size())], std::nullopt, maybe_password};
    }
    const auto level = dice.one_in(8) ? std::optional(1) : std::nullopt;
    return request::Create{pick_settings(dice), maybe_password, proto::ColorChoice::random, level};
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
    if (dice.one_in(12)) return action::MakeOffer{dice.one_in(2) ? OfferKind::undo : pick_any<OfferKind>(dice)};
    return pick_deed(dice, room, me);
}

proto::Request pick_request(Dice& dice, const Person& person, const std::deque<std::string>& codes) {
    if (!person.player) return request::Hello{.name = "Sim", .token = person.token};
    const auto& view = person.view;
    const bool has_opponent =
        view && view->you && view->state.seats[other(*view->you)] && view->state.seats[other(*view->you)]->online;
    if (!view || dice.one_in(has_opponent ? 150 : 6)) return pick_entry(dice, codes);
    if (dice.one_in(has_opponent ? 100 : 15))
        return dice.one_in(3) ? proto::Request(request::Unseat{}) : request::Leave{};

    if (dice.one_in(50)) return request::Chat{"hi"};

    const proto::RoomState& room = view->state;
    if (dice.one_in(room.abortable ? 40 : 200)) return request::Abort{room.game};
    const auto turn = room.turn ? std::optional(room.turn->id) : std::nullopt;
    return request::Play{pick_action(dice, room, view->you.value_or(Seat::first)), turn, room.game};
}

bool has_password(const proto::Request& request) {
    const auto* create = std::get_if<request::Create>(&request);
    const auto* join = std::get_if<request::Join>(&request);
    return (create != nullptr && create->password) || (join != nullptr && join->password);
}

}  // namespace

void Person::connect(server::ConnectionId id) {
    *this = Person{.token = token, .connection = id};
}

void Person::act(Dice& dice, const std::deque<std::string>& codes) {
    const proto::Request request = pick_request(dice, *this, codes);
    awaited.push_back({++requests, std::holds_alternative<request::Leave>(request), has_password(request)});
    in_transit.push_back(proto::encode_request(request, requests));
}

void Person::hear(const proto::Message& message) {
    if (const auto* welcome = std::get_if<proto::Welcome>(&message)) {
        token = welcome->token;
        player = welcome->player;
    } else if (const auto* reply = std::get_if<proto::Reply>(&message)) {
        require(!awaited.empty() && reply->id == awaited.front().id, "each request gets one reply, in order");
        require(!reply->error || reply->error->code != proto::ErrorCode::bad_token, "a token that was given is kept");
        if (awaited.front().is_leave && !reply->error) view.reset();
        awaited.pop_front();
    } else if (const auto* snapshot = std::get_if<proto::Snapshot>(&message)) {
        view = *snapshot;
    } else if (const auto* update = std::get_if<proto::Update>(&message)) {
        require(view && apply_update(*update, view->state), "updates come without a gap, and only to followers");
    } else if (const auto* line = std::get_if<proto::ChatLine>(&message)) {
        const bool is_playing = view && view->you && view->state.status == Status::playing;
        require(!is_playing || line->channel == proto::Channel::players, "spectators cannot coach");
    } else if (std::holds_alternative<proto::Closed>(message)) {
        view.reset();
    }
}

}  // namespace gomoku::test
