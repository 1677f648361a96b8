#include "client/bot/play/manners.hpp"

#include "common/computer/computer.hpp"

namespace gomoku::bot {
namespace {

/// Long enough to reload a page.
constexpr Duration wait_for_the_absent = std::chrono::seconds(10);

/// Long enough to look at the result, and offer a rematch.
constexpr Duration wait_for_a_rematch = std::chrono::seconds(20);

/// A game under way is worth a longer wait.
constexpr int patiences_for_a_move = 5;

proto::Request in_this_game(const proto::RoomState& room, const Action& action) {
    return proto::request::Play{.action = action, .game = room.game};
}

bool is_agreeable(const proto::OfferState& offer, const proto::RoomState& room) {
    const auto kind = offer.kind.known();
    if (room.settings.rated) return kind == OfferKind::rematch;  // Anything else would give rating away.
    if (kind == OfferKind::rematch && room.status == Status::playing) return room.settings.undo;  // It undoes all.
    return kind && computer::accepts(*kind);
}

Intent free_the_seat(const Situation& now, const proto::Occupant& opponent) {
    const bool has_gone = !opponent.online && now.purpose == Purpose::open_house;
    const Duration wait = has_gone ? std::min(now.patience, wait_for_the_absent) : now.patience;
    return {proto::request::Unseat{}, wait - now.stillness};
}

std::optional<Intent> while_waiting_for_a_move(const Situation& now, const proto::Occupant& opponent) {
    const proto::RoomState& room = now.room;
    if (now.may_unseat && !now.has_had_a_stone) return free_the_seat(now, opponent);
    if (room.until_claim && !room.paused)
        return Intent{in_this_game(room, action::Claim{}), *room.until_claim - now.age};
    const bool is_wanted_elsewhere = now.purpose == Purpose::open_house || now.purpose == Purpose::engagement;
    if (!is_wanted_elsewhere || (room.clock && room.clock->running)) return std::nullopt;

    // Nothing else would end this game for days, and others may want the seat.
    const bool has_barely_begun = room.abortable || room.moves.size() < 2;  // An older server says only the latter.
    if (room.settings.rated && !has_barely_begun) return std::nullopt;      // Or sitting still would win rating.
    const Duration wait = now.patience * (has_barely_begun ? 1 : patiences_for_a_move);
    const bool can_resume = room.paused && opponent.online;
    return Intent{can_resume ? in_this_game(room, action::Resume{}) : give_up(room), wait - now.stillness};
}

std::optional<Intent> between_games(const Situation& now, const proto::Occupant& opponent) {
    if (now.purpose == Purpose::match && !now.has_offered_rematch) {
        return Intent{in_this_game(now.room, action::MakeOffer{OfferKind::rematch})};
    }
    if (now.may_unseat) return free_the_seat(now, opponent);
    if (now.purpose == Purpose::visit && opponent.online) return std::nullopt;
    const bool is_engagement = now.purpose == Purpose::engagement;
    return Intent{Depart{},
                  (is_engagement ? std::min(now.patience, wait_for_a_rematch) : now.patience) - now.stillness};
}

}  // namespace

proto::Request give_up(const proto::RoomState& room) {
    if (room.abortable) return proto::request::Abort{room.game};
    return in_this_game(room, action::Resign{});
}

std::optional<Intent> intent_in(const Situation& situation) {
    const proto::RoomState& room = situation.room;
    const auto& opponent = room.seats[other(situation.seat)];
    if (!opponent) return std::nullopt;
    if (room.offer && room.offer->by != situation.seat) {
        return Intent{proto::request::Play{action::Answer{room.offer->id, is_agreeable(*room.offer, room)}}};
    }
    if (!room.turn) return between_games(situation, *opponent);
    if (room.turn->seat == situation.seat && !room.paused) return std::nullopt;
    return while_waiting_for_a_move(situation, *opponent);
}

}  // namespace gomoku::bot
