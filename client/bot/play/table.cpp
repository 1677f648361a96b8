#include "client/bot/play/table.hpp"

#include <spdlog/spdlog.h>

namespace gomoku::bot {

void Table::follow(const proto::RoomState& room, Seat seat) {
    heard_ = Instant::clock::now();
    const auto& opponent = room.seats[other(seat)];
    const Scene scene{room.game, room.turn ? std::optional(room.turn->id) : std::nullopt, room.paused, opponent};
    if (scene != scene_) scene_began_ = heard_;
    scene_ = scene;

    if (!mirror_ || mirror_->id() != room.game) {
        note_opponent(opponent);
        mirror_.reset();
        has_offered_rematch_ = false;
        if (room.game && opponent && !is_over()) mirror_.emplace(room, heard_);
    }
    if (!mirror_) {
        player_.rest();
        return;
    }
    if (!mirror_->follow(room, heard_))
        throw std::runtime_error("the server has rules that this version does not know");
    if (room.offer && room.offer->by == seat) has_offered_rematch_ = true;  // It offers nothing else.
    if (room.result) scorecard_.add(*mirror_, room, seat);
    note_opponent(opponent);
    player_.follow(room, seat, mirror_->game());
}

bool Table::take_up(const proto::RoomState& room, Seat seat) {
    const auto& code = options_.server.url.room;
    const auto& own = options_.own_room;
    const bool is_like_own =
        room.host == seat && room.settings == own.settings && room.locked == own.password.has_value();
    if (room.status != Status::playing || !(code ? room.code == *code : is_like_own)) return false;
    mirror_.emplace(room, Instant::clock::now());
    mirror_->note_missed_start();
    return true;
}

std::optional<Intent> Table::intent(const proto::RoomState& room, Seat seat) const {
    if (!mirror_) return std::nullopt;
    auto intent = intent_in({.room = room,
                             .seat = seat,
                             .purpose = purpose(),
                             .patience = options_.patience,
                             .age = time_since(heard_),
                             .stillness = time_since(scene_began_),
                             .may_unseat = takes_anyone(),
                             .has_had_a_stone = mirror_->has_had_a_stone(),
                             .has_offered_rematch = has_offered_rematch_});
    if (intent || room.paused || !player_.decision()) return intent;
    return Intent{proto::request::Play{.action = *player_.decision(), .turn = room.turn.value().id, .game = room.game}};
}

void Table::note_opponent(const std::optional<proto::Occupant>& opponent) {
    const auto id = opponent ? std::optional(opponent->id) : std::nullopt;
    if (id == opponent_) return;
    if (opponent_ && takes_anyone()) {
        spdlog::info("the other seat is free again");
        scorecard_.close();
    } else if (opponent_) {
        has_lost_opponent_ = true;
    }
    if (opponent && !is_over()) spdlog::info("playing against {}", opponent->name);
    opponent_ = id;
}

Purpose Table::purpose() const {
    if (options_.games) return Purpose::match;
    return options_.server.url.room ? Purpose::visit : Purpose::open_house;
}

}  // namespace gomoku::bot
