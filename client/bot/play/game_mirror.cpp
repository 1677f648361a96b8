#include "client/bot/play/game_mirror.hpp"

namespace gomoku::bot {
namespace {

/// What the opening's next turn may have been, given where the room is now.
std::vector<Deed> possible_deeds(const Game& game, const proto::RoomState& room) {
    std::vector<Deed> deeds;
    const std::size_t next = game.moves().size();
    if (next < room.moves.size() && room.moves[next]) deeds.emplace_back(action::Move{*room.moves[next]});
    for (const Option option : game.opening().options()) deeds.emplace_back(action::Choose{option});
    if (room.fifths) {
        deeds.emplace_back(action::Declare{room.fifths->count});
        deeds.emplace_back(action::Propose{room.fifths->points});
    }
    std::erase_if(deeds, [&](const Deed& deed) { return game.check(deed).has_value(); });
    return deeds;
}

bool has_caught_up(const Game& game, const proto::RoomState& room, Seat opener) {
    if (game.opening().swapped() != (room.black != opener)) return false;
    const Step* step = game.opening().step();
    if (step == nullptr) return !room.turn || !room.turn->step;
    return game.moves() == room.moves && (!room.turn || room.turn->step == step->name);
}

/// The opening's turns that lead on from this game to the room's state.
std::optional<std::vector<Deed>> infer_opening(const Game& game, const proto::RoomState& room, Seat opener) {
    if (has_caught_up(game, room, opener)) return game.opening().deeds();
    if (game.opening().step() == nullptr) return std::nullopt;
    for (const Deed& deed : possible_deeds(game, room)) {
        Game next = game;
        next.play(deed);
        if (auto deeds = infer_opening(next, room, opener)) return deeds;
    }
    return std::nullopt;
}

}  // namespace

GameMirror::GameMirror(const proto::RoomState& room, Instant now)
    : id_(room.game.value()),
      names_{room.seats.first.value().name, room.seats.second.value().name},
      opener_(room.black),
      began_(std::chrono::floor<Duration>(std::chrono::system_clock::now())),
      game_(rules_of(room.settings)),
      turn_began_(now) {}

bool GameMirror::follow(const proto::RoomState& room, Instant now) {
    Rules rules = game_.rules();
    const bool is_free = rules.opening == Opening::free;
    const auto opening = is_free ? std::nullopt : infer_opening(game_, room, opener_);
    if (!opening) {
        if (room.turn && room.turn->step) return false;
        rules.opening = Opening::free;  // Fifth moves were proposed and picked while the link was down.
    }
    auto game = Game::restore(rules, opening.value_or(std::vector<Deed>()), room.moves, std::nullopt);
    if (!game) return false;

    game_ = std::move(*game);
    has_had_a_stone_ = has_had_a_stone_ || !room.moves.empty();
    move_times_.resize(room.moves.size(), std::chrono::floor<Duration>(now - turn_began_));
    const auto turn = room.turn ? std::optional(room.turn->id) : std::nullopt;
    if (turn != turn_) turn_began_ = now;
    turn_ = turn;
    return true;
}

record::Record GameMirror::record(const proto::RoomState& room) const {
    record::Record record;
    record.rules = game_.rules();
    record.black = names_[room.black];
    record.white = names_[other(room.black)];
    record.began = began_;
    if (has_missed_start_) {
        record.rules.opening = Opening::free;
    } else {
        record.opening = game_.opening().deeds();
    }
    record.moves = game_.moves();
    record.move_times = move_times_;
    if (const auto reason = room.result ? room.result->reason.known() : std::nullopt) {
        // With any other reason, a game that nobody has won is a draw.
        const bool is_annulled = room.result->cause == proto::Open(Cause::annulled);
        record.result = Result{room.result->winner, is_annulled ? Reason::aborted : *reason, room.result->line};
    }
    return record;
}

}  // namespace gomoku::bot
