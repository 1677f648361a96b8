#include "client/bot/play/table.hpp"

#include <spdlog/spdlog.h>

namespace gomoku::bot {

void Table::follow(const proto::RoomState& room, Seat seat) {
    heard_ = Instant::clock::now();
    if (std::exchange(room_, room.code) != room.code)
        is_away_ = !options_.server.url.room && (options_.seeks || room.host != seat);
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
    const bool is_like_own = (options_.seeks || room.host == seat) && room.settings == own.settings &&
                             room.locked == own.password.has_value();
    const bool may_be_challenge = room.host != seat && room.seats[seat]->has_account && !objection_to(room.settings);
    const bool is_wanted = code ? room.code == *code : is_like_own || may_be_challenge;
    if (room.status != Status::playing || !is_wanted) return false;
    mirror_.emplace(room, Instant::clock::now());
    mirror_->note_missed_start();
    return true;
}

std::optional<std::string> Table::objection_to(const proto::Settings& settings) const {
    if (options_.server.url.room || options_.games) return "the bot is here for one opponent";
    const proto::Settings& own = options_.own_room.settings;
    // The protocol cannot ask an engine which rules it knows, so only its owner can say.
    if (settings.rule != own.rule || settings.size != own.size)
        return fmt::format("the engine plays {} on {}x{}", own.rule.word(), own.size, own.size);
    if (!is_known(settings) || !is_playable(rules_of(settings))) return "this version does not know its rules";
    return std::nullopt;
}

void Table::stand_up() {
    player_.rest();
    scorecard_.close();
    room_.clear();
    mirror_.reset();
    opponent_.reset();
    is_away_ = has_lost_opponent_ = false;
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
    if (is_away_) return Purpose::engagement;
    return options_.server.url.room ? Purpose::visit : Purpose::open_house;
}

}  // namespace gomoku::bot
