// The part of Match that stores it and brings it back.

#include <utility>

#include "common/match.hpp"

namespace gomoku {
namespace {

bool is_coherent(const Rules& rules, const MatchRecord& record, const Game& game) {
    const auto undoable = std::ssize(record.moves) - game.opening().stones();
    const bool offer_fits = !record.offer || record.offer->plies <= undoable;
    const bool clock_fits =
        record.clock ? rules.clock && record.clock->before_move.size() >= record.moves.size() : !rules.clock;
    return offer_fits && clock_fits && record.move_times.size() == record.moves.size();
}

}  // namespace

std::optional<Match> Match::restore(const Rules& rules, const MatchRecord& record) {
    if (!is_playable(rules)) return std::nullopt;
    auto game = Game::restore(rules, record.opening, record.moves, record.result);
    if (!game || !is_coherent(rules, record, *game)) return std::nullopt;

    Match match(rules, game->opening().swapped() ? other(record.black) : record.black);
    match.game_ = std::move(*game);
    match.move_times_ = record.move_times;
    match.decision_times_ = record.decision_times;
    match.times_left_ = record.times_left;
    match.stayer_ = record.stayer;
    match.seats_filled_ = record.seats_filled;
    match.earlier_score_ = record.earlier_score;
    match.offers_ = Offers(record.offer, record.offers_opened);
    match.turns_begun_ = record.turns_begun;
    match.turn_began_ = record.turn_began;
    match.undos_ = record.undos;
    if (record.clock) match.clock_.emplace(*rules.clock, *record.clock);
    match.paused_since_ = record.paused_since;
    return match;
}

MatchRecord Match::record() const {
    MatchRecord record;
    record.opening = game_.opening().deeds();
    record.moves = game_.moves();
    record.move_times = move_times_;
    record.decision_times = decision_times_;
    record.times_left = times_left_;
    record.result = game_.result();
    record.black = black();
    record.stayer = stayer_;
    record.seats_filled = seats_filled_;
    record.earlier_score = earlier_score_;
    record.offer = offers_.pending();
    record.offers_opened = offers_.opened();
    record.turns_begun = turns_begun_;
    record.turn_began = turn_began_;
    record.undos = undos_;
    if (clock_) record.clock = clock_->record();
    record.paused_since = paused_since_;
    return record;
}

}  // namespace gomoku
